#pragma once

#include <QStringList>

namespace muster::tickets {

/// Whether an entry of Files, which may be a folder or a glob, takes in `path`.
[[nodiscard]] bool covers(const QString &listed, const QString &path);

[[nodiscard]] bool coversAny(const QStringList &entries, const QString &path);

/// What every path that an entry takes in starts with: all of it, up to any wildcard.
[[nodiscard]] QString fixedStartOf(const QString &listed);

/// Whether two entries of Files can name the same file.
[[nodiscard]] bool overlap(const QString &first, const QString &second);

} // namespace muster::tickets
