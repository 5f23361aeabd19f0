#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Fills in `routing`, `steps`, `evidence`, `stage` and `next` from the ticket's files and its log row, and adds to
/// `problems`.
void deriveStage(Ticket &ticket, const Workflow &workflow, const Project &project);

} // namespace muster::tickets
