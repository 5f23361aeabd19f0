#pragma once

#include "core/base/json.h"
#include "core/project/project.h"

namespace muster::mcp {

/// The tools, as `tools/list` gives them.
[[nodiscard]] const Json &toolList();

/// Nothing for an unknown tool. An error is one for the model to read.
[[nodiscard]] std::optional<Result<Json>> callTool(const Project &project, const QString &name, const Json &arguments);

} // namespace muster::mcp
