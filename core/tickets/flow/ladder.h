#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Fills in `evidence`, `stage` and `next` from the ticket's steps, its code and its log row, and adds to
/// `problems`.
void deriveStage(Ticket &ticket, const Workflow &workflow, const Project &project);

} // namespace muster::tickets
