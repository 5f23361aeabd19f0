#pragma once

#include "core/files/plan.h"

namespace muster::generation {

/// A Markdown file that Muster writes whole, and that the user may edit.
struct GeneratedFile
{
    QString path;
    QString text; ///< Without the mark.
};

/// An untouched file follows `file.text`. An edited one is merged where it grew from `earlierText` and the merge is
/// clean, and else kept; `force` rewrites it. A file without a mark is never replaced.
[[nodiscard]] Result<> planGeneratedFile(Plan &plan, const GeneratedFile &file, const QString &earlierText, bool force);

/// Whether this change keeps an edited file that Muster would now write differently.
[[nodiscard]] bool isOutOfDate(const Change &change);

/// Adds a notice that names those files, if there are any.
void noteOutOfDateFiles(Plan &plan);

/// Adds a notice that names the generated files in `folders` which the plan does not know.
void noteFilesThatLeft(Plan &plan, const QStringList &folders);

} // namespace muster::generation
