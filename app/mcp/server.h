#pragma once

#include "core/base/json.h"
#include "core/project/project.h"

#include <optional>

/// The Model Context Protocol: JSON-RPC, a message to a line.
namespace muster::mcp {

/// The reply to one message about the project ; nothing where none is due. Keeps no state between messages.
[[nodiscard]] std::optional<Json> answer(const Project &project, QByteArrayView message);

} // namespace muster::mcp
