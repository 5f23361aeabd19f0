#pragma once

#include "core/files/plan.h"

namespace muster {

/// Has `edit` change the object in a JSON file that is the user's; a missing file reads as an empty object. The order
/// of keys and the indent stay, and nothing is written unless `edit` changed something. Invalid JSON is refused.
[[nodiscard]] Result<> planJsonEdit(Plan &plan, const QString &path, const std::function<Result<>(Json &)> &edit);

} // namespace muster
