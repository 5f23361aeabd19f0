#pragma once

#include "core/tickets/records/handoffs.h"

/// The user as one of a ticket's reviewers. A handoff to the owner makes its ticket wait for their verdict, which is
/// then quoted in review-owner.md.
namespace muster::tickets {

/// As records::planAddHandoff(). The handoff's ticket, if it names one, must exist.
[[nodiscard]] Result<Plan> planHandoff(const Project &project, records::Handoff &handoff, const QDateTime &now);

/// Completes a handoff. `approved` is the owner's verdict: one is needed where a ticket waits for it, and refused for
/// anybody else's handoff.
[[nodiscard]] Result<Plan> planHandoffDone(const Project &project, int number, records::Completion completion,
                                           std::optional<bool> approved, const QDateTime &now);

} // namespace muster::tickets
