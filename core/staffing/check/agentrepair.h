#pragma once

#include "core/claude/agent.h"

namespace muster::check {

/// The agent's text with as few lines rewritten as make Claude Code load what its author wrote. Nothing where there is
/// nothing to mend, or where mending would be a guess.
[[nodiscard]] std::optional<QString> mendedAgentText(const Agent &agent);

} // namespace muster::check
