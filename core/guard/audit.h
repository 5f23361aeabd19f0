#pragma once

#include "core/guard/caller.h"
#include "core/guard/rolelimits.h"
#include "core/tickets/evidence/checks.h"

namespace muster::guard {

/// What really changed while a member worked, held against what it may write.
struct Audit
{
    /// Its own changes, those outside its limits first.
    QList<tickets::FileChange> changes;
    /// Files that nobody was to change, where somebody else could have.
    QStringList unclaimed;
    /// Where it has changes to take back.
    Objection objection;
};

/// Empty where there is no snapshot of its start in that checkout, as without git.
[[nodiscard]] Result<Audit> auditOf(const Caller &caller, const Checkout &checkout, const RoleLimits &limits,
                                    const Team &team, const std::optional<surfaces::SurfaceMap> &map,
                                    const Project &project, Memory &memory);

} // namespace muster::guard
