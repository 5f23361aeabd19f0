#pragma once

#include "core/project/project.h"
#include "core/team/team.h"

/// What the guard tells the main conversation unasked. Each is paid for in tokens, so each is short.
namespace muster::guard {

/// The routing and the open tickets.
[[nodiscard]] QString startReminder(const Team &team, const Project &project);

/// Empty unless the context of the session with that transcript has passed CLAUDE_CONTEXT_GUARD, by default 150,000
/// tokens.
[[nodiscard]] QString compactReminder(const QString &transcript);

[[nodiscard]] QString reviewReminder(const Team &team);

/// In place of startReminder(), for a session that was started as a member.
[[nodiscard]] QString roleReminder(const Role &member, const Team &team);

} // namespace muster::guard
