#pragma once

#include "core/files/plan.h"
#include "core/project/listing.h"
#include "core/team/team.h"

#include <functional>

namespace muster::generation {

struct StaffingOptions
{
    bool force = false;        ///< Rewrite generated files that were edited.
    bool installBench = false; ///< Where the team shares the user's bench, write that too.
    QString title;             ///< For undo; "Staff <name>" where empty.
    /// The project's files, where the caller has just listed them.
    std::optional<FileList> files;
    /// The caller's own changes to the plan, made before it says what is out of date or has left the team.
    std::function<Result<>(Plan &)> amend;
};

/// Everything that makes the project's files say what `team` says. Deletes nothing: it names what left the team.
[[nodiscard]] Result<Plan> planStaffing(const QString &root, const Team &team, const StaffingOptions &options = {});

/// The bench and the routing rule, in the user's Claude folder. `root` is the project whose undo history gets it.
[[nodiscard]] Result<Plan> planUserBench(const QString &root, bool force = false);

/// Whether the user's Claude folder has every bench role and a routing rule.
[[nodiscard]] bool isUserBenchInstalled();

} // namespace muster::generation
