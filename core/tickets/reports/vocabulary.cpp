#include "core/tickets/reports/vocabulary.h"

#include "core/files/read.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kReachOfDenial = 20;

QStringView firstWordOf(QStringView text)
{
    // A word is over before a call into Qt has begun.
    return {text.begin(), std::ranges::find(text, u' ')};
}

} // namespace

const Vocabulary &Vocabulary::named(QStringView name)
{
    static const std::map<QString, Vocabulary, std::less<>> all = [] {
        std::map<QString, Vocabulary, std::less<>> lists;
        const Json json = readJsonResource(u"report-words.json"_s);
        for (const auto &[key, value] : json.items()) {
            Vocabulary &list = lists[QString::fromStdString(key)];
            list.m_text = textOf(value);
            for (const QStringView phrase : QStringView(list.m_text).tokenize(u", "))
                list.m_phrases.insert(firstWordOf(phrase), phrase);
        }
        return lists;
    }();
    const auto found = all.find(name);
    if (found == all.end())
        qFatal("resources/report-words.json has no \"%s\"", qUtf8Printable(name.toString()));
    return found->second;
}

QStringView Vocabulary::phraseAt(QStringView text) const
{
    QStringView longest;
    for (auto [phrase, end] = m_phrases.equal_range(firstWordOf(text)); phrase != end; ++phrase) {
        if (phrase->size() > longest.size() && text.startsWith(*phrase)
            && text.mid(phrase->size(), 1).trimmed().isEmpty())
            longest = *phrase;
    }
    return longest;
}

qsizetype Vocabulary::opens(const Words &words) const
{
    const QStringView phrase = phraseAt(words.text());
    return phrase.isEmpty() ? 0 : phrase.count(u' ') + 1;
}

bool Vocabulary::occursIn(const Words &words, bool evenIfDenied) const
{
    const QStringView text = words.text();
    for (qsizetype at = 0; at < text.size(); at += firstWordOf(text.sliced(at)).size() + 1) {
        // "t" is what is left of "isn't".
        if (!phraseAt(text.sliced(at)).isEmpty()
            && (evenIfDenied
                || !Words(text.first(at).right(kReachOfDenial))
                        .contains({u"not", u"no", u"t", u"nor", u"nothing", u"none", u"0"})))
            return true;
    }
    return false;
}

} // namespace muster::tickets
