#pragma once

#include "core/base/json.h"

namespace muster {

/// Renders built-in Mustache without HTML escaping. An empty string or list counts as false. Values are never read as
/// templates.
[[nodiscard]] QString renderText(const QString &mustache, const Json &values);

/// As renderText(), for a file under resources/templates/.
[[nodiscard]] QString renderTemplate(const QString &name, const Json &values);

} // namespace muster
