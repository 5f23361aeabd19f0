#pragma once

#include "core/base/json.h"

#include <optional>

namespace muster {

/// Reads what follows a top-level key's colon, for the forms that nearly all agent files keep to: one line of text,
/// quoted or not, a list of words, and a plain block of text. A YAML parser is far slower.
/// Gives nothing for any other form, and a discarded value (Json::is_discarded) for one that is surely not YAML.
[[nodiscard]] std::optional<Json> readCommonYamlValue(QStringView source);

} // namespace muster
