#pragma once

#include "core/base/problem.h"
#include "core/claude/agent.h"

namespace muster::check {

/// Where what Claude Code makes of one file differs from what its author wrote.
[[nodiscard]] Problems checkAgentFile(const Agent &agent);

/// A README or the like, which lies among the agents without being meant as one.
[[nodiscard]] bool isNote(const Agent &agent);

} // namespace muster::check
