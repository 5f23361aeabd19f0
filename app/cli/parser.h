#pragma once

#include "app/cli/command.h"

namespace muster::cli {

struct ParsedCommandLine
{
    Command command;
    QString path; ///< Such as "muster guard diff".
    Invocation invocation;
};

/// A command's own options follow it; the common ones may also come first. Each may be cut to any unique prefix.
[[nodiscard]] Result<ParsedCommandLine> parseCommandLine(const Command &root, const QStringList &words);

[[nodiscard]] QString helpText(const Command &command, const QString &path);

} // namespace muster::cli
