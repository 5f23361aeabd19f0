#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Holds an open ticket's checks against its code and its spec as they are now. Fills in `evidence`, and marks each
/// PASS that is stale. It reads no code for a ticket without checks.
[[nodiscard]] Result<> weighEvidence(Ticket &ticket, const Project &project);

} // namespace muster::tickets
