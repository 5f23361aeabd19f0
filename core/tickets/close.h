#pragma once

#include "core/files/plan.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Why the ticket cannot be closed without the user's word. Empty once every review has passed, and no evidence
/// speaks against it.
[[nodiscard]] QString objectionToClosing(const Ticket &ticket);

/// Its row for the log, filled in from its reports. Without a PASS, the row says that it was closed on the user's word.
[[nodiscard]] LogRow logRowFor(const Ticket &ticket, QDate today);

/// For a ticket that was read while no other Muster writes. Appends that row and ticks the ticket's backlog item. Fails
/// where it is closed already, and where there is an objection, unless `onUsersWord`.
[[nodiscard]] Result<Plan> planClose(const Project &project, const Ticket &ticket, bool onUsersWord, QDate today);

} // namespace muster::tickets
