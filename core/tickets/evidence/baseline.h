#pragma once

#include "core/tickets/evidence/shellrun.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

struct Baseline
{
    bool fails = false;
    /// How many lines of the real run tell of a failure that is not there without the change.
    qsizetype newComplaints = 0;
};

/// For tests that run elsewhere than at home, from where Python would import a package that is installed for editing.
[[nodiscard]] QProcessEnvironment environmentIn(const QString &folder);

/// Whether what failed in `failure`, or some of it, fails without the ticket's change too. The tests run in a
/// temporary copy of the work tree in which only the ticket's files are put back, so other people's changes are there
/// too. The error says why it cannot be told, or is Error::Cancelled.
[[nodiscard]] Result<Baseline> runBaseline(const Project &project, const Ticket &ticket, const Checkout &code,
                                           const Package &suite, const ShellRun &failure, const RunControl &control);

} // namespace muster::tickets
