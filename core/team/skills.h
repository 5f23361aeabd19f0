#pragma once

#include "core/team/team.h"

namespace muster {

/// The ids of the skills that suit the team's members, its stack and whether it reaches production.
[[nodiscard]] QStringList fittingSkills(const Team &team);

/// The ids of the skills that the team has: those that it chose, else those that fit.
[[nodiscard]] QStringList skillsOf(const Team &team);

/// What Claude Code is told of those skills on every turn.
[[nodiscard]] QString skillDescriptions(const Team &team);

} // namespace muster
