#pragma once

#include "core/claude/agent.h"
#include "core/files/plan.h"
#include "core/team/team.h"

namespace muster::roles {

struct RoleEdit
{
    QString path;
    /// Only those that changed: "name" and the keys of applyChanges(). For a hand-written agent, those of them that
    /// are keys of its frontmatter hold the value for it, or null to remove the key.
    Json fields = Json::object();
    QString promptBefore;
    QString prompt;
};

/// The duty, scope and limits of a hand-written agent. They are kept in the team file, where the guard finds them, so
/// there are none unless the project has a team, and the agent a role's name and a file of that name.
[[nodiscard]] std::optional<Role> limitsOf(const Agent &agent, const QString &root, const std::optional<Team> &team);

/// The team file, the Team block, the guard and the surface map follow the edit.
[[nodiscard]] Result<Plan> planRoleEdit(const QString &root, const RoleEdit &edit);

} // namespace muster::roles
