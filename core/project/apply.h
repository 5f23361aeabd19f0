#pragma once

#include "core/files/plan.h"

#include <functional>

namespace muster {

/// Writes all of the plan or none of it, and adds it to the project's undo history.
/// Fails with Error::Conflict where a file changed since it was planned: plan again.
[[nodiscard]] Result<> applyPlan(const Plan &plan);

/// Plans and applies while no other Muster writes, for a file that many append to at once. Plans again where another
/// program got in between. Returns the plan that it applied.
[[nodiscard]] Result<Plan> planAndApply(const std::function<Result<Plan>()> &makePlan);

/// Rolls back a plan that a killed process left half applied. Programs call it before they read a project.
[[nodiscard]] Result<> recoverInterruptedPlan();

/// Takes back the last plan applied to a project.
struct Undo
{
    /// Has that plan's title. A file that changed since is listed as Change::Keep.
    Plan plan;
    QString historyFile;
    QStringList newFolders;
};

/// With a `title`, the last plan of that title. Fails with Error::NotFound where there is nothing to undo.
[[nodiscard]] Result<Undo> planUndo(const QString &root, const QString &title = {});
[[nodiscard]] Result<> applyUndo(const Undo &undo);

} // namespace muster
