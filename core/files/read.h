#pragma once

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/files/platform.h"

#include <optional>

namespace muster {

/// A file's bytes, or nothing where the file does not exist.
using Contents = std::optional<QByteArray>;

/// Reads a regular file of at most `limit` bytes. Errors name the file; a missing one is Error::NotFound.
[[nodiscard]] Result<QByteArray> readBytes(const QString &path, qint64 limit = kMaxFileBytes);

/// As readBytes(), but of a longer file it gives the first `count` bytes.
[[nodiscard]] Result<QByteArray> readStart(const QString &path, qint64 count);

/// As readBytes(), but a missing file is no error.
[[nodiscard]] Result<Contents> readIfExists(const QString &path);
/// The same, for a caller who has just asked for its status.
[[nodiscard]] Result<Contents> readIfExists(const QString &path, const platform::FileStatus &status);

/// As readBytes(), through decodeText().
[[nodiscard]] Result<QString> readText(const QString &path, qint64 limit = kMaxFileBytes);

/// As readText(), but a missing file is empty.
[[nodiscard]] Result<QString> readTextOrEmpty(const QString &path);

[[nodiscard]] Result<Json> readJson(const QString &path);

/// JSON from a file that the user named on the command line, which may also be a pipe such as /dev/stdin.
[[nodiscard]] Result<Json> readJsonInput(const QString &path);

/// What was made of the built-in file `name`. Those are checked by the tests, so a fault is one of the build.
template<typename T>
T builtIn(const Result<T> &result, const QString &name)
{
    if (!result)
        qFatal("resources/%s: %s", qUtf8Printable(name), qUtf8Printable(result.error().message));
    return *result;
}

/// A file built in from resources/, by its path there.
[[nodiscard]] QString readResource(const QString &name);
[[nodiscard]] Json readJsonResource(const QString &name);

} // namespace muster
