#pragma once

#include <QHash>
#include <QStringList>

namespace muster::search {

/// Calls `visit` with each run of letters and digits, as a view into `text`. Chinese and Japanese have no spaces, so
/// each of their characters is a word.
template<typename Visit>
void forEachWord(QStringView text, Visit visit)
{
    const char16_t *start = text.utf16();
    const char16_t *const end = start + text.size();
    for (const char16_t *at = start; at < end; ++at) {
        const char16_t c = *at;
        if ((c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z') || (c >= u'0' && c <= u'9'))
            continue;
        const bool ideograph = c >= u'\u3040' && c <= u'\u9FFF';
        if (c >= 0x80 && !ideograph && (QChar::isLetterOrNumber(c) || QChar::isMark(c)))
            continue;
        if (at > start)
            visit(QStringView(start, at));
        if (ideograph)
            visit(QStringView(at, 1));
        start = at + 1;
    }
    if (end > start)
        visit(QStringView(start, end));
}

/// A word's stem, without case or accents; empty for a word such as "the".
[[nodiscard]] QString termOf(QStringView word);

/// The terms of a text's words, in order.
[[nodiscard]] QStringList termsOf(QStringView text);

/// The words that somebody is looking for.
class Query
{
public:
    enum Ending {
        Finished,
        Unfinished, ///< Still being typed: its last word also matches longer ones.
    };

    explicit Query(const QString &text, Ending ending = Finished);

    [[nodiscard]] qsizetype size() const { return m_terms.size(); }
    /// Which of its terms the word is a form of, or -1. It remembers its answers, so each thread needs its own copy.
    [[nodiscard]] qsizetype termOf(QStringView word);

private:
    QStringList m_terms;
    QString m_prefix;
    qsizetype m_prefixTerm = -1;
    /// Words that open with other letters need no stemming to be ruled out.
    std::array<bool, 1024> m_openings{};
    QHash<QString, qsizetype> m_answers;
};

} // namespace muster::search
