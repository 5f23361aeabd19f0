#pragma once

#include "core/guard/rolelimits.h"
#include "core/guard/scene.h"
#include "core/tickets/evidence/checks.h"

namespace muster::guard {

/// What really changed while a member worked, held against what it may write.
struct Audit
{
    /// Its own changes, those outside its limits first.
    QList<tickets::FileChange> changes;
    /// Those outside its limits in checkouts that it only visited.
    QList<tickets::FileChange> elsewhere;
    /// Files that nobody was to change, where somebody else could have.
    QStringList unclaimed;
    /// Where it has changes to take back.
    Objection objection;
};

/// Empty where there is no snapshot of its start in that checkout, as without git. The scene has identified the member.
[[nodiscard]] Result<Audit> auditOf(Scene &scene, const Checkout &checkout, const RoleLimits &limits);

/// Before a call that can write anywhere: notes what others have changed so far, so that the member is neither blamed
/// for that nor told to take it back. `folders` are where the call runs.
[[nodiscard]] Result<> noteOthersChanges(Scene &scene, const Role &member, const QStringList &folders);

} // namespace muster::guard
