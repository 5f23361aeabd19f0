#pragma once

#include "core/base/json.h"

namespace muster {

/// Tables come back sorted by key, and dates as null. The error gives the line.
[[nodiscard]] Result<Json> parseToml(const QString &text);

} // namespace muster
