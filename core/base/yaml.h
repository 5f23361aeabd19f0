#pragma once

#include "core/base/json.h"

namespace muster {

/// The first document of strict YAML. Unquoted `true`, `false` and integers take those types; the error gives the line.
[[nodiscard]] Result<Json> parseYaml(const QString &text);

/// `text` as a one-line YAML value that YAML parsers and Claude Code both read back unchanged.
[[nodiscard]] QString yamlScalar(const QString &text);

} // namespace muster
