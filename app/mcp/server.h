#pragma once

#include "core/base/json.h"

#include <optional>

/// The Model Context Protocol: JSON-RPC, a message to a line.
namespace muster::mcp {

/// The reply to one message about the project at `root`; nothing where none is due. Keeps no state between messages.
[[nodiscard]] std::optional<Json> answer(const QString &root, QByteArrayView message);

} // namespace muster::mcp
