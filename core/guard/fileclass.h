#pragma once

#include <QString>

namespace muster::guard {

/// Whether the path alone puts a file in a class of resources/guard/file-classes.json: "test", "prose", "cache",
/// "leftover", "secret", or one of ceilingAreas().
[[nodiscard]] bool isInClass(const QString &path, const QString &fileClass);

} // namespace muster::guard
