#pragma once

#include "core/project/undo.h"

#include <functional>

namespace muster {

/// Writes all of the plan or none of it, and adds it to the person's undo history.
/// Fails with Error::Conflict where a file changed since it was planned: plan again.
[[nodiscard]] Result<> applyPlan(const Plan &plan);

/// Plans and applies while no other Muster writes in the project, so that commands which run at once all land. Plans
/// again where another program got in between. Returns the plan that it applied.
[[nodiscard]] Result<Plan> planAndApply(const Project &project, const std::function<Result<Plan>()> &makePlan,
                                        History history = History::Person);

/// Rolls back a plan that a killed process left half applied. Programs call it before they read a project.
[[nodiscard]] Result<> recoverInterruptedPlan(const Project &project);

} // namespace muster
