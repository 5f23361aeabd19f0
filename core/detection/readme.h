#pragma once

#include <QStringList>

namespace muster::detection {

/// The first few sentences of a README that say something, without markup: no titles, badges, alerts or menus.
/// `extension` is the file's, in lower case.
[[nodiscard]] QStringList openingSentences(const QString &text, std::string_view extension);

/// On one line, without emoji or characters that cannot be seen. "e.g." and its like do not end a sentence.
[[nodiscard]] QStringList sentencesOf(const QString &paragraph);

} // namespace muster::detection
