#pragma once

#include "core/files/plan.h"
#include "core/team/team.h"

/// Muster's two blocks in CLAUDE.md.
namespace muster::generation {

/// The Team block, and the routing rule unless the team takes that from the user's Claude folder.
[[nodiscard]] Result<> planProjectInstructions(Plan &plan, const Team &team);

/// The routing rule, in the user's Claude folder.
[[nodiscard]] Result<> planUserInstructions(Plan &plan, const Team &team);

/// Sets one marked block in a Markdown file, which starts as `opening` where it does not exist.
[[nodiscard]] Result<> planBlock(Plan &plan, const QString &path, const QString &name, const QString &content,
                                 const QString &opening);

} // namespace muster::generation
