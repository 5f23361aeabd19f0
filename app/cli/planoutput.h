#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"
#include "core/project/undo.h"

namespace muster::cli {

/// Whether this command was started by Claude Code, which sets a variable for that.
[[nodiscard]] bool isInClaudeCode();
/// For a command that a person and an agent may both give.
[[nodiscard]] History historyOfCaller();
/// For an entry of the kind that agents keep. It is the person's to undo only where they typed it at a terminal.
[[nodiscard]] History historyOfRecord();

/// What every command that writes does: planAndApply(), or only the plan on --dry-run.
[[nodiscard]] Result<Plan> carryOut(const Invocation &invocation, const std::function<Result<Plan>()> &makePlan,
                                    History history = History::Person);

/// As JSON (with the keys of `extra`) or under `heading`, with --diff where asked.
[[nodiscard]] Result<Exit> reportPlan(const Plan &plan, const Invocation &invocation, const QString &heading = {},
                                      const Json &extra = Json::object());

/// A row for each file, the diffs if `withDiffs`, then the notices.
[[nodiscard]] QString planText(const Plan &plan, bool applied, bool withDiffs);

} // namespace muster::cli
