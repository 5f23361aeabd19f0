#pragma once

#include "core/markdown/words.h"

#include <QStringList>

namespace muster::tickets {

struct EntryPaths
{
    QStringList paths;
    bool rulesOut = false; ///< It says what must not change, as "Do not touch `a.go`" does.
};

/// The paths that one entry of Files lists: its first, and each that opens a clause. Others are only mentioned.
/// `owner` is the path that it stands below, if any. Where `mayBeName`, an entry of one word is a path, whatever it is.
[[nodiscard]] EntryPaths pathsIn(QStringView source, const QString &owner, bool mayBeName);

/// Whether a heading or a line that leads into a list, such as "Do not touch:", rules out all that is below it.
[[nodiscard]] bool rulesOutBelow(QStringView label);

/// Whether the words after a path say that it is to stay as it is.
[[nodiscard]] bool takesBack(const Words &words);

} // namespace muster::tickets
