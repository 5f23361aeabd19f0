#pragma once

#include "core/base/problem.h"
#include "core/files/plan.h"
#include "core/staffing/check/survey.h"

namespace muster::check {

/// Errors first, then by file and line.
[[nodiscard]] Problems checkProject(const Survey &survey);

/// Mends those of `problems` that have a remedy.
[[nodiscard]] Result<Plan> planFixes(const Survey &survey, const Problems &problems);

} // namespace muster::check
