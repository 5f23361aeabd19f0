#pragma once

#include "core/markdown/document.h"

#include <initializer_list>

namespace muster {

using Phrases = std::initializer_list<QStringView>;

/// A text as its lowercase words, so that case, markup, emoji and punctuation change nothing when phrases are looked
/// for. Phrases are lowercase words with single spaces. Unlike a regular expression it costs nothing to set up, which
/// the hook needs.
class Words
{
public:
    explicit Words(QStringView text);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }
    /// Empty past the last.
    [[nodiscard]] QStringView at(int index) const;

    [[nodiscard]] bool is(Phrases phrases) const;
    [[nodiscard]] bool startsWith(Phrases phrases) const;
    /// The first of the phrases that occurs, or empty.
    [[nodiscard]] QStringView find(Phrases phrases) const;
    [[nodiscard]] bool contains(Phrases phrases) const { return !find(phrases).isEmpty(); }
    /// As contains(), but "not a logic problem" does not affirm "logic problem".
    [[nodiscard]] bool affirms(Phrases phrases) const;
    /// The number that follows the first `word` that has one, or 0.
    [[nodiscard]] int numberAfter(QStringView word) const;

private:
    [[nodiscard]] qsizetype indexOf(QStringView phrase, qsizetype from = 0) const;

    QString m_text;
};

/// Parsed for its structure. No-break spaces, which come with pasted text, count as spaces; no line or column moves.
[[nodiscard]] Result<markdown::Document> parseLeniently(QString text);

/// A line such as "- **Level:** mid".
struct Field
{
    Words label;
    QStringView value;
};

/// The label is empty where the line has none.
[[nodiscard]] Field fieldOf(QStringView line);

} // namespace muster
