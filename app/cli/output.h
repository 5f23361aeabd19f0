#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"

#include <cstdio>

namespace muster::cli {

/// Control characters from a project's files are shown as "?", so they cannot drive a terminal.
void print(const QString &text, std::FILE *stream = stdout);
void printLine(const QString &text = {});
void printJson(const Json &json);

/// Left-aligned columns, two spaces apart, each row ending in a newline.
[[nodiscard]] QString tableText(const QList<QStringList> &rows);

// To standard error.
void warn(const QString &message);
[[nodiscard]] Exit decline(const QString &message); ///< Returns Negative.
[[nodiscard]] Exit reportError(const Error &error); ///< Returns Failed.

} // namespace muster::cli
