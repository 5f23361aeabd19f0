#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"

#include <simdjson.h>

#include <functional>

namespace muster {

/// A reply is far shorter than this: longer lines hold a picture or a document that a tool read.
constexpr qint64 kMaxLineBytes = 8 * kMebibyte;

using JsonValue = simdjson::simdjson_result<simdjson::dom::element>;

/// Also takes what JavaScript writes and simdjson refuses: an integer past 64 bits, and half an emoji, which becomes
/// U+FFFD. The object lasts until `parser` is used again. `json` is copied unless SIMDJSON_PADDING bytes follow it.
[[nodiscard]] simdjson::simdjson_result<simdjson::dom::object>
parseObject(simdjson::dom::parser &parser, std::string_view json, bool isPadded = false);

/// Streams a file of one JSON object per line to `visit`, until that returns false. Returns how many lines were too
/// long or not JSON; a broken last line without its line end is still being written, and does not count.
[[nodiscard]] Result<int> readJsonLines(const QString &path, const std::function<bool(simdjson::dom::object)> &visit);

// Lenient readers: a missing value, or one of another type, reads as empty or false.
[[nodiscard]] std::string_view stringOf(const JsonValue &value);
[[nodiscard]] QString textFrom(const JsonValue &value);
[[nodiscard]] bool isTrue(const JsonValue &value);

} // namespace muster
