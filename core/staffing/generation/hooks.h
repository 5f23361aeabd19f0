#pragma once

#include "core/files/plan.h"
#include "core/team/team.h"

namespace muster::generation {

/// Puts the guard's hooks into the project's settings beside the user's own or, for a team without the guard, takes
/// them out. Settings that are not valid JSON are refused.
[[nodiscard]] Result<> planGuard(Plan &plan, const Team &team);

} // namespace muster::generation
