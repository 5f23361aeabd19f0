#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"

#include <simdjson.h>

#include <functional>

namespace muster {

/// A reply is far shorter than this: longer lines hold a picture or a document that a tool read.
constexpr qint64 kMaxLineBytes = 8 * kMebibyte;

/// Streams a file of one JSON object per line to `visit`, until that returns false. Returns how many lines were too
/// long or not JSON; a broken last line without its line end is still being written, and does not count.
[[nodiscard]] Result<int> readJsonLines(const QString &path, const std::function<bool(simdjson::dom::object)> &visit);

/// Empty where the value is missing or no string.
[[nodiscard]] std::string_view stringOf(const simdjson::simdjson_result<simdjson::dom::element> &value);

} // namespace muster
