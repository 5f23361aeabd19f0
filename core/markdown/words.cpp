#include "core/markdown/words.h"

#include <QList>

#include <algorithm>

namespace muster {

Words::Words(QStringView text)
    : m_text(text.size(), Qt::Uninitialized)
{
    QChar *const start = m_text.data();
    QChar *end = start;
    for (const QChar c : text) {
        if (c >= u'a' && c <= u'z')
            *end++ = c;
        else if (c.isLetterOrNumber())
            *end++ = c.toLower();
        else if (end != start && end[-1] != u' ')
            *end++ = u' ';
    }
    m_text.truncate(end - start - (end != start && end[-1] == u' ' ? 1 : 0));
}

QStringView Words::at(int index) const
{
    for (const QStringView word : QStringView(m_text).tokenize(u' ')) {
        if (index-- == 0)
            return word;
    }
    return {};
}

bool Words::is(Phrases phrases) const
{
    return std::ranges::find(phrases, QStringView(m_text)) != phrases.end();
}

bool Words::startsWith(Phrases phrases) const
{
    return std::ranges::any_of(phrases, [this](QStringView phrase) {
        const qsizetype end = phrase.size();
        return (m_text.size() == end || (m_text.size() > end && m_text[end] == u' ')) && m_text.startsWith(phrase);
    });
}

qsizetype Words::indexOf(QStringView phrase, qsizetype from) const
{
    for (qsizetype at = m_text.indexOf(phrase, from); at >= 0; at = m_text.indexOf(phrase, at + 1)) {
        const qsizetype end = at + phrase.size();
        if ((at == 0 || m_text[at - 1] == u' ') && (end == m_text.size() || m_text[end] == u' '))
            return at;
    }
    return -1;
}

QStringView Words::find(Phrases phrases) const
{
    const auto found = std::ranges::find_if(phrases, [this](QStringView phrase) { return indexOf(phrase) >= 0; });
    return found == phrases.end() ? QStringView() : *found;
}

bool Words::affirms(Phrases phrases) const
{
    constexpr qsizetype reach = 18;
    for (const QStringView phrase : phrases) {
        for (qsizetype at = indexOf(phrase); at >= 0; at = indexOf(phrase, at + 1)) {
            const Words before(QStringView(m_text).first(at).right(reach));
            // "t" is what is left of "isn't" and "doesn't".
            if (!before.contains({u"not", u"no", u"t", u"nor", u"rather than", u"instead of"}))
                return true;
        }
    }
    return false;
}

int Words::numberAfter(QStringView word) const
{
    for (qsizetype at = indexOf(word); at >= 0; at = indexOf(word, at + 1)) {
        const QStringView rest = QStringView(m_text).mid(at + word.size() + 1);
        if (const int number = rest.left(rest.indexOf(u' ')).toInt(); number > 0)
            return number;
    }
    return 0;
}

Result<markdown::Document> parseLeniently(QString text, markdown::Document::Syntax syntax)
{
    return markdown::Document::parse(text.replace(QChar::Nbsp, u' '), syntax);
}

LabelledLine splitAtLabel(QStringView line, LabelEnd ending)
{
    constexpr qsizetype longestLabel = 40;
    qsizetype end = -1;
    for (qsizetype at = 1; end < 0 && at < std::min(line.size(), longestLabel); ++at) {
        const QChar c = line[at];
        const bool spacedHyphen = c == u'-' && line.mid(at - 1, 3) == u" - " && !line.first(at).trimmed().isEmpty();
        if (c == u':' || (ending == LabelEnd::ColonOrDash && (c == u'—' || c == u'–' || spacedHyphen)))
            end = at;
    }
    // A line that opens with a code span quotes a field, and is not one.
    if (end < 0 || line.trimmed().startsWith(u'`'))
        return {{}, line};
    QStringView label = line.first(end).trimmed();
    QStringView value = line.sliced(end + 1);
    // The label's emphasis closes before the colon or after it. A value such as __init__.py keeps its own marks.
    while (label.startsWith(u'*') || label.startsWith(u'_')) {
        const QChar mark = label.front();
        label = label.sliced(1);
        if (label.endsWith(mark))
            label.chop(1);
        else if (value.startsWith(mark))
            value = value.sliced(1);
    }
    return {label, value.trimmed()};
}

QStringView valueLabelled(QStringView text, QStringView label)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.startsWith(label) && splitAtLabel(line).label == label)
            return splitAtLabel(line).value;
    }
    return {};
}

std::pair<Words, QStringView> fieldOf(QStringView line)
{
    auto [label, value] = splitAtLabel(line, LabelEnd::ColonOrDash);
    while (!label.isNull() && (value.startsWith(u'*') || value.startsWith(u'_')))
        value = value.sliced(1).trimmed();
    return {Words(label), value};
}

bool looksLikePath(QStringView word)
{
    // An extension with a capital is short, as in "plot.R" and "README.MD".
    const QStringView extension = word.contains(u'.') ? word.sliced(word.lastIndexOf(u'.') + 1) : QStringView();
    const bool hasExtension =
        !extension.isEmpty() && (extension[0].isLower() || (extension[0].isUpper() && extension.size() <= 2));
    return (word.contains(u'/') || hasExtension) && !word.contains(u' ') && !word.startsWith(u'(')
           && !word.endsWith(u')') && !Words(word).is({u"n a", u"n b", u"e g", u"i e"});
}

} // namespace muster
