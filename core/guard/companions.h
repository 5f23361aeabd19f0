#pragma once

#include <QStringList>

namespace muster::guard {

/// Whether the file changes along with one of the listed ones: a manifest's lock file, a test's snapshot, a migration's
/// dump of the schema, or the file that makes a folder a package.
[[nodiscard]] bool isCompanion(const QString &path, const QStringList &listed);

} // namespace muster::guard
