#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// What does not add up in a ticket's files, a sentence each. Needs its `routing`, `steps` and `evidence`.
[[nodiscard]] QStringList inconsistenciesOf(const Ticket &ticket);

/// Where a part of a report's last round cannot be seen, why; else empty.
[[nodiscard]] QString hiddenPartOf(const Ticket &ticket);

/// The files changed outside the scope, and the ways out. Empty where there are none.
[[nodiscard]] QString describeStrays(const Ticket &ticket);

/// Empty where its code is at home.
[[nodiscard]] QString describeUnmerged(const Ticket &ticket);

/// The first few, for a sentence.
[[nodiscard]] QString someOf(const QStringList &paths);

} // namespace muster::tickets
