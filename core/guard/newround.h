#pragma once

#include "core/guard/assignment.h"
#include "core/guard/denials.h"
#include "core/tickets/ticket.h"

/// Holds a member's report to the format.
namespace muster::guard {

/// What a member has done to its report on a ticket.
struct NewRound
{
    bool isTouched = false;
    int number = 0; ///< Of the round that it wrote. 0 where it wrote none, or only added to an earlier one.
    bool hasLostRounds = false;
};

/// With a fingerprint, the key in Memory of a report as it was when a member started.
inline const QString kReportCopy = u"report"_s;

[[nodiscard]] NewRound newRoundOf(const Project &project, const tickets::Ticket &ticket, const QString &report,
                                  const Assignment &assignment);

/// For a member that is about to stop without a new round that can be read.
[[nodiscard]] Objection objectToStop(const Role &member, const Assignment &assignment,
                                     const tickets::Workflow &workflow, const Project &project, Memory &memory);

} // namespace muster::guard
