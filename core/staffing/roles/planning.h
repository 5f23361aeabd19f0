#pragma once

#include "core/files/plan.h"
#include "core/staffing/check/survey.h"
#include "core/staffing/generation/prompts.h"

#include <functional>

/// What the plans of this folder have in common.
namespace muster::roles {

using check::Survey;
using Amendment = std::function<Result<>(Plan &)>;

/// From the project's root.
[[nodiscard]] QString projectFileOf(const QString &name);
[[nodiscard]] Result<Agent> agentAt(const Survey &survey, const QString &path);
[[nodiscard]] generation::Scope scopeOf(const Agent &agent);

/// `file`, unless empty, must not exist either.
[[nodiscard]] Result<> validateFreeName(const Survey &survey, const QString &name, const QString &file);
/// Refuses a link: a plan would remove the file that it leads to, and leave it dangling.
[[nodiscard]] Result<> validateRemovable(const QString &root, const QString &path);
[[nodiscard]] Result<> validateLoads(const QString &path, const QString &text);

// Each makes the surface map follow.
[[nodiscard]] Result<Plan> planTeamChange(const Survey &survey, const Team &team, const QString &title,
                                          const Amendment &amend = {});
[[nodiscard]] Result<Plan> planFileChange(const Survey &survey, const QString &title, const Amendment &change);

/// Writes the file of `name`, on `team`, as `text` carried over from what `generated` was.
[[nodiscard]] Result<> planCarriedFile(Plan &plan, const Team &team, const QString &name, const QString &text,
                                       const QString &generated);

/// Called once the plan has read the file, so that a change made since the survey is not written over.
[[nodiscard]] Result<> expectUnchanged(const Plan &plan, const Agent &agent);

} // namespace muster::roles
