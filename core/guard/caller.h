#pragma once

#include "core/guard/assignment.h"
#include "core/team/team.h"

namespace muster::guard {

/// Who an event is about. This is the one place that knows the ways in which Claude Code runs an agent: as a subagent,
/// a fork, a teammate, a workflow's or a skill's agent, a plugin's, or as the session itself.
struct Caller
{
    /// Empty for a main conversation that was started as no agent.
    QString id;
    QString role; ///< It need not be on the team.
    QString transcript;
    Assignment assignment;
    /// False until the hook has seen its prompt. A workflow or a skill starts an agent with no call that shows one.
    bool isAssigned = false;

    [[nodiscard]] bool isFork() const { return !assignment.role.isEmpty(); }
    /// Its prompt, from its transcript. Claude Code writes that a moment after the agent's first call, so this may
    /// wait.
    [[nodiscard]] QString awaitPrompt() const;
};

[[nodiscard]] Caller callerOf(const HookInput &input, const Team &team, Memory &memory);

} // namespace muster::guard
