#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Fills in `routing`, `steps`, `stage` and `next` from the spec, the reports and the log row, and adds to `problems`.
void deriveStage(Ticket &ticket, const Workflow &workflow);

} // namespace muster::tickets
