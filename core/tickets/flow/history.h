#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// The rounds of a ticket's reports as one sequence: in the order of the checks, and else each review after the
/// build that it judged. A round that does
/// not say who wrote it is credited to whoever the ladder would have sent. Needs the ticket's `routing`.
[[nodiscard]] QList<Step> stepsOf(const Ticket &ticket, const Workflow &workflow);

} // namespace muster::tickets
