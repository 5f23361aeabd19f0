#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Fills in `routing`, `steps`, `stage` and `next` from the spec, the reports and the log row, and adds to `problems`.
void deriveStage(Ticket &ticket, const Workflow &workflow);

/// The line that starts `who` on the ticket's next step, for the reviewers that run alongside the first.
[[nodiscard]] QString handoffFor(const Ticket &ticket, Duty duty, const Assignee &who, const Workflow &workflow);

} // namespace muster::tickets
