#pragma once

#include "core/tickets/evidence/shellrun.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Whether the package's tests, which gave `failure`, fail in the same way without the ticket's change. They run in a
/// temporary copy of the work tree in which only the ticket's files are put back, so other people's changes are there
/// too. The error says why it cannot be told, or is Error::Cancelled.
[[nodiscard]] Result<bool> failsWithoutChange(const Project &project, const Ticket &ticket, const Checkout &code,
                                              const Package &suite, const ShellRun &failure, const RunControl &control);

} // namespace muster::tickets
