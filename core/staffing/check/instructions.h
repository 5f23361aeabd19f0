#pragma once

#include "core/base/problem.h"
#include "core/files/plan.h"
#include "core/staffing/check/survey.h"

/// Checks of what the main conversation is told.
namespace muster::check {

/// Where the Team block, the team file and the generated files no longer say the same.
[[nodiscard]] Problems checkInStep(const Survey &survey);

/// Documents that the team or an agent is told to read first, and that are not there.
[[nodiscard]] Problems checkDocuments(const Survey &survey);

/// An AGENTS.md that Claude Code does not read, because a CLAUDE.md stands in its way.
[[nodiscard]] Problems checkAgentsFile(const QString &root);
[[nodiscard]] Result<> planAgentsFileImport(Plan &plan, const QString &instructionsPath);

} // namespace muster::check
