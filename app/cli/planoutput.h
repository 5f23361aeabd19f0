#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"
#include "core/files/plan.h"

namespace muster::cli {

/// What every command that writes ends with: applies the plan unless --dry-run, then reports it, as JSON (with the keys
/// of `extra`) or under `heading`, with --diff where asked.
[[nodiscard]] Result<Exit> carryOut(const Plan &plan, const Invocation &invocation, const QString &heading = {},
                                    const Json &extra = Json::object());

/// For a plan that appends to a file which others may be appending to: planAndApply(), or only the plan on --dry-run.
[[nodiscard]] Result<Plan> planAndCarryOut(const Invocation &invocation, const std::function<Result<Plan>()> &makePlan);

/// The reporting half of carryOut().
[[nodiscard]] Result<Exit> reportPlan(const Plan &plan, const Invocation &invocation, const QString &heading = {},
                                      const Json &extra = Json::object());

/// A row for each file, the diffs if `withDiffs`, then the notices.
[[nodiscard]] Result<QString> planText(const Plan &plan, bool applied, bool withDiffs);

} // namespace muster::cli
