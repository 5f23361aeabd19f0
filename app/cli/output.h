#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"

#include <cstdio>

namespace muster::cli {

/// Control characters from a project's files are shown as "?", so they cannot drive a terminal.
void print(const QString &text, std::FILE *stream = stdout);
void printLine(const QString &text = {});
void printJson(const Json &json);
/// As printJson() would print an object with one list. A long one is put together on several threads.
void printJsonList(const char *key, qsizetype size, const std::function<Json(qsizetype)> &itemAt);

/// Left-aligned columns, two spaces apart, each row ending in a newline.
[[nodiscard]] QString tableText(const QList<QStringList> &rows);

// To standard error.
void warn(const QString &message);
[[nodiscard]] Exit decline(const QString &message); ///< Returns Negative.
[[nodiscard]] Exit reportError(const Error &error); ///< Returns Failed, or Negative for Error::Refused.

} // namespace muster::cli
