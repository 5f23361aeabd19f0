#pragma once

#include "core/markdown/document.h"

#include <QStringList>

namespace muster::tickets {

/// What a Files section gives a builder.
struct FileListing
{
    QStringList paths;
    /// Where an entry names no path, and neither rules something out nor describes the one above.
    QList<int> pathlessLines;
};

[[nodiscard]] FileListing readFileList(const markdown::Document &document, const QList<cmark_node *> &blocks);

} // namespace muster::tickets
