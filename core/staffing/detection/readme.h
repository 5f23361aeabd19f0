#pragma once

#include <QStringList>

namespace muster::detection {

/// How a README begins, without markup.
struct Opening
{
    QString title;
    /// The first few that say something of the project: no badges, alerts, menus or instructions.
    QStringList sentences;
};

/// `extension` is the file's, in lower case.
[[nodiscard]] Opening readOpening(const QString &text, std::string_view extension);

/// On one line, without emoji or characters that cannot be seen. "e.g." and its like do not end a sentence.
[[nodiscard]] QStringList sentencesOf(const QString &paragraph);

} // namespace muster::detection
