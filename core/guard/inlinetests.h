#pragma once

#include <QString>

namespace muster::guard {

/// The lines of a Rust, Zig or D source that are neither tests, comments nor blank. A test ends where a line is no
/// deeper than its first and closes it, as every formatter of these languages lays it out.
[[nodiscard]] QStringList linesOutsideTests(const QString &source);

} // namespace muster::guard
