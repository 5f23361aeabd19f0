#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// The one line that starts `who` on the ticket: the role, the folder, the files to read and the job. It is for an
/// agent, and so in English.
[[nodiscard]] QString promptFor(const Ticket &ticket, Duty duty, const Assignee &who, const Workflow &workflow);

} // namespace muster::tickets
