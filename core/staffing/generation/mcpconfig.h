#pragma once

#include "core/files/plan.h"
#include "core/team/team.h"

/// What Claude Code needs in order to use `muster mcp`.
namespace muster::generation {

/// Adds the server to .mcp.json, beside the user's own, or takes it out again where the practice was switched off.
[[nodiscard]] Result<> planMcpConfig(Plan &plan, const Team &team, const std::optional<Team> &earlier);

/// What a member's tool list needs for the server; empty where the team does not use it.
[[nodiscard]] QStringList mcpTools(const Team &team);

} // namespace muster::generation
