#include "core/search/ranker.h"
#include "core/base/strings.h"

#include <cmath>

namespace muster::search {
namespace {

constexpr double kTitleWeight = 3;
constexpr double kSaturation = 1.2;
constexpr double kLengthBias = 0.75;

struct Tally
{
    qsizetype index = 0;
    double length = 0;
    // Occurrences of each of the query's terms.
    QList<double> inTitle;
    QList<double> inBody;
};

double rarity(qsizetype having, qsizetype total)
{
    return std::log(1 + (double(total - having) + 0.5) / (double(having) + 0.5));
}

// Returns the number of words. `counts` stays empty where none matches.
double countTerms(QStringView text, Query &query, QList<double> &counts)
{
    qsizetype words = 0;
    forEachWord(text, [&](QStringView word) {
        ++words;
        if (const qsizetype term = query.termOf(word); term >= 0) {
            counts.resize(query.size());
            ++counts[term];
        }
    });
    return double(words);
}

QString withoutMarkup(QStringView line)
{
    line = line.trimmed();
    for (const QStringView marker : {u"- [ ] ", u"- [x] "})
        line = line.startsWith(marker) ? line.sliced(marker.size()) : line;
    while (line.size() > 1 && isOneOf(line[0], u"#>-*") && (line[1] == u' ' || line[1] == u'#'))
        line = line.sliced(1).trimmed();
    return line.toString().remove(u'`').remove(QStringLiteral("**")).simplified();
}

QList<std::pair<qsizetype, qsizetype>> marksIn(QStringView text, Query &query)
{
    QList<std::pair<qsizetype, qsizetype>> marks;
    forEachWord(text, [&](QStringView word) {
        if (query.termOf(word) >= 0)
            marks.append({word.data() - text.data(), word.size()});
    });
    return marks;
}

// Cuts between words where there are any, and never within a character.
QString excerptAround(const QString &text, qsizetype focus, qsizetype length)
{
    const auto boundaryNear = [&](qsizetype at) {
        const qsizetype space = text.lastIndexOf(u' ', at);
        return space > at - 20 && space > 0 ? space : at - (text[at].isLowSurrogate() ? 1 : 0);
    };
    const qsizetype start = text.size() <= length || focus < length / 2 ? 0 : boundaryNear(focus - length / 4);
    const qsizetype end = start + length >= text.size() ? text.size() : boundaryNear(start + length);
    const QString ellipsis(u'…');
    return (start > 0 ? ellipsis : QString()) + text.mid(start, end - start).trimmed()
           + (end < text.size() ? ellipsis : QString());
}

} // namespace

QList<Hit> rank(const QList<Document> &documents, const Query &query)
{
    Query matcher = query;
    QList<Tally> tallies;
    QList<qsizetype> having(query.size());
    double totalLength = 0;
    for (qsizetype index = 0; index < documents.size(); ++index) {
        Tally tally{index};
        tally.length = countTerms(documents[index].title, matcher, tally.inTitle)
                       + countTerms(documents[index].body, matcher, tally.inBody);
        totalLength += tally.length;
        if (tally.inTitle.isEmpty() && tally.inBody.isEmpty())
            continue;
        for (qsizetype term = 0; term < query.size(); ++term)
            having[term] += tally.inTitle.value(term) + tally.inBody.value(term) > 0 ? 1 : 0;
        tallies.append(tally);
    }

    QList<Hit> hits;
    for (const Tally &tally : std::as_const(tallies)) {
        // A long body dilutes its own words, but not the title's.
        const double dilution = 1 - kLengthBias + kLengthBias * tally.length * double(documents.size()) / totalLength;
        Hit hit{tally.index};
        for (qsizetype term = 0; term < query.size(); ++term) {
            const double count = kTitleWeight * tally.inTitle.value(term) + tally.inBody.value(term) / dilution;
            hit.score += rarity(having[term], documents.size()) * count * (kSaturation + 1) / (count + kSaturation);
            hit.matched += count > 0 ? 1 : 0;
        }
        hit.score *= std::sqrt(double(hit.matched) / double(query.size()));
        hits.append(hit);
    }
    std::ranges::stable_sort(hits, std::greater(), &Hit::score);
    return hits;
}

Snippet snippetOf(QStringView text, Query query, qsizetype length)
{
    Snippet snippet;
    QStringView best;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        QList<double> counts;
        countTerms(line, query, counts);
        const qsizetype matched = counts.size() - counts.count(0.0);
        // A heading is usually on show already, as the title.
        const bool improvesOnHeading =
            matched == snippet.matched && best.startsWith(u'#') && !line.startsWith(u'#') && !line.trimmed().isEmpty();
        if (matched > snippet.matched || improvesOnHeading || best.isEmpty()) {
            best = line;
            snippet.matched = matched;
            snippet.line = matched > 0 ? number : 0;
        }
    }
    const QString plain = withoutMarkup(best);
    snippet.text = excerptAround(plain, marksIn(plain, query).value(0).first, length);
    snippet.marks = marksIn(snippet.text, query);
    return snippet;
}

} // namespace muster::search
