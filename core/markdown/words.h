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
[[nodiscard]] Result<markdown::Document>
parseLeniently(QString text, markdown::Document::Syntax syntax = markdown::Document::Structure);

/// A line such as "**Level:** mid", as views of that line.
struct LabelledLine
{
    QStringView label; ///< Without its emphasis. Empty where the line has none.
    QStringView value; ///< As written. The whole line where it has no label.
};

enum class LabelEnd { Colon, ColonOrDash };

[[nodiscard]] LabelledLine splitAtLabel(QStringView line, LabelEnd ending = LabelEnd::Colon);

/// The value on the first line that opens with exactly that label, or empty.
[[nodiscard]] QStringView valueLabelled(QStringView text, QStringView label);

/// splitAtLabel() for what agents write freely: the label's words, and the value without the emphasis before it.
[[nodiscard]] std::pair<Words, QStringView> fieldOf(QStringView line);

/// Whether it is one word with a folder or an extension, unlike "Foo.Bar", "v1.2" and "n/a".
[[nodiscard]] bool looksLikePath(QStringView word);

} // namespace muster
