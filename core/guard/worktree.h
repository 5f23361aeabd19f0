#pragma once

#include "core/guard/memory.h"
#include "core/guard/workspace.h"

/// A new worktree holds only what is committed, and a ticket seldom is. Claude Code does not say which call started an
/// agent, so the tickets handed to any builder in a worktree are noted, and each new worktree gets them.
namespace muster::guard {

void noteTicketsForWorktrees(Memory &memory, const QStringList &tickets);

/// Copies the noted tickets' documents into `folder`, if that is an agent's worktree.
[[nodiscard]] Result<> copyTicketsIntoWorktree(Memory &memory, const Workspace &workspace, const QString &folder);

} // namespace muster::guard
