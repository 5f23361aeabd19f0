#pragma once

#include "core/tickets/evidence/shellrun.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

/// The team's test commands that cover the ticket: that of each package which it touches, and the project's own where
/// it touches anything else. The latter has an empty path. Fails where the team has no test suite.
[[nodiscard]] Result<QList<Package>> suitesFor(const Project &project, const Ticket &ticket);

struct Verification
{
    TestOutcome outcome;
    QString remark; ///< For people: how they did without the change, or why that is not known.
};

/// Runs those commands where the ticket's code is, and records the outcome in its checks. A run that is cancelled is
/// not recorded, nor one of a closed ticket.
[[nodiscard]] Result<Verification> verify(const Project &project, const Ticket &ticket, const RunControl &control);

/// A sentence or two for people.
[[nodiscard]] QString describe(const Verification &verification);

} // namespace muster::tickets
