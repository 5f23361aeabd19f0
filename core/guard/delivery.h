#pragma once

#include "core/guard/shell/effects.h"
#include "core/project/project.h"
#include "core/team/catalog/role.h"

/// Carries tickets to the worktrees where agents work, and what they wrote there back before it is lost.
namespace muster::guard {

/// Brings the tickets' files up to date in the checkout where `member` is about to work, since a new worktree holds
/// only what is committed. It makes no copy that would be in the way of a merge: none at home, and of build.md, which
/// is committed with the code, only a builder's. Returns the paths of the newer copies that it left where they are.
[[nodiscard]] Result<QStringList> deliverTickets(const Project &project, const QStringList &slugs, const Role &member);

/// Brings home those of the tickets' files in the project's own checkout that git ignores. No merge would, and their
/// worktree counts as clean.
[[nodiscard]] Result<> collectIgnoredFiles(const Project &project, const QStringList &slugs);

/// Before a command removes a worktree, brings the tickets, proofs and logs that were never committed there to
/// `project`.
[[nodiscard]] Result<> rescueFromRemoval(const Project &project, const Effects &effects);

} // namespace muster::guard
