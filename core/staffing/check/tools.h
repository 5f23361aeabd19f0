#pragma once

#include "core/claude/agent.h"

/// The tools of Claude Code 2.1.358.
namespace muster::check {

/// Whether an item of `tools` names one of them, with or without a pattern, or a tool of an MCP server.
[[nodiscard]] bool isKnownTool(const QString &item);

/// Whether the item names a tool of earlier versions whose work one of `tools` now does, so that nothing is lost.
[[nodiscard]] bool isSupersededTool(const QString &item, const QStringList &tools);

/// The item with its tool's letter case put right; unchanged where it names none.
[[nodiscard]] QString withToolCase(const QString &item);

/// An entry such as `allowed-tools`, in a header without `tools`: meant as a limit, and ignored. Else nullptr.
[[nodiscard]] const AgentHeader::Property *misnamedToolsEntry(const AgentHeader &header);

} // namespace muster::check
