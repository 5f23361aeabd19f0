#pragma once

#include <QStringList>

#include <algorithm>

namespace muster {

/// "Add --since flag" gives "add-since-flag". Empty where the text has no Latin letter or digit.
[[nodiscard]] QString slugify(const QString &text, qsizetype maxLength = 60);

/// The candidate that `word` is most likely a misspelling of, or empty where none is close.
[[nodiscard]] QString nearest(const QString &word, const QStringList &candidates);

/// The trimmed, non-empty items of a comma-separated list.
[[nodiscard]] QStringList splitList(const QString &text);

[[nodiscard]] QString capitalized(const QString &text);

/// Several times quicker than QStringView::contains(), which shows in a loop over characters.
[[nodiscard]] constexpr bool isOneOf(QChar c, std::u16string_view choices)
{
    return std::ranges::find(choices, c.unicode()) != choices.end();
}

/// As QStringView::indexOf(), and many times quicker where `part` opens with a character that `text` seldom has.
[[nodiscard]] qsizetype indexOfRare(QStringView text, QStringView part, qsizetype from = 0);

/// One word of a POSIX shell command.
[[nodiscard]] QString shellQuote(const QString &text);

} // namespace muster
