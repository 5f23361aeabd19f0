#pragma once

#include "core/base/result.h"

#include <cstdio>

class QFile;

/// Every call that is particular to an operating system.
namespace muster::platform {

/// Makes a write past the file size limit fail with an error, where it would otherwise end the process.
void surviveFileSizeLimit();

/// Waits until what was written to `file` is on the disk.
[[nodiscard]] bool flushToDisk(QFile &file);

/// Gives `file` the owner and group of `original`, as far as this user may.
void copyOwner(const QString &original, QFile &file);

[[nodiscard]] bool isTerminal(std::FILE *stream);

/// Ends the process with `status` and `message` on Ctrl+C. `message` must outlive the process.
void exitOnInterrupt(int status, const char *message);

} // namespace muster::platform
