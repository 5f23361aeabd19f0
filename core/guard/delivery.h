#pragma once

#include "core/project/project.h"
#include "core/team/catalog/role.h"

namespace muster::guard {

/// Brings the tickets' files up to date in the checkout where `member` is about to work: a new worktree holds only what
/// is committed, and a ticket seldom is. build.md goes to builders alone, since it is committed with the code, and an
/// untracked copy would be in the way of that merge.
[[nodiscard]] Result<> deliverTickets(const Project &project, const QStringList &slugs, const Role &member);

} // namespace muster::guard
