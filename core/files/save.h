#pragma once

#include "core/files/read.h"

namespace muster {

/// Replaces the file in one step, keeping its permissions; a link to it stays a link. Empty `next` removes it.
/// Fails with Error::Conflict, changing nothing, unless the disk still holds `expected`. The folder must exist.
[[nodiscard]] Result<> replaceFile(const QString &path, const Contents &expected, const Contents &next);

/// Replaces one of Muster's own state files in one step, whatever it held.
[[nodiscard]] Result<> saveState(const QString &path, const QByteArray &bytes);

/// Fails with Error::Conflict unless the disk holds `expected`, and with Error::System if the file is read-only.
[[nodiscard]] Result<> checkReplaceable(const QString &path, const Contents &expected);

/// Removes what a process that was killed inside replaceFile() left beside `path`.
void removeLeftovers(const QString &path, qint64 processId);

} // namespace muster
