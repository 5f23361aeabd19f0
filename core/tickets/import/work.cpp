#include "core/tickets/import/work.h"

#include "core/markdown/lineopening.h"
#include "core/markdown/prose.h"
#include "core/markdown/words.h"

#include <QRegularExpression>

namespace muster::importing {
namespace {

using markdown::ProseLine;

constexpr int kRankOfLabel = 7;

// The rank of a heading, or of a line that stands for one, with its title.
std::pair<int, QStringView> captionOf(const ProseLine &line)
{
    const QStringView text = line.text.trimmed();
    if (line.isFenced || !markdown::openingOf(text).marker.isEmpty())
        return {};
    if (text.startsWith(u'#'))
        return markdown::headingOf(text);
    return {text.endsWith(u':') || (text.startsWith(u"**") && text.endsWith(u"**")) ? kRankOfLabel : 0, text};
}

bool namesCriteria(QStringView title)
{
    return Words(title).startsWith(
        {u"acceptance", u"success criteria", u"definition of done", u"done when", u"done means"});
}

QString criterionOf(QStringView line)
{
    static const QRegularExpression number(uR"(\A#\d+\s+)"_s);
    return line.sliced(markdown::openingOf(line).size()).trimmed().toString().remove(number);
}

} // namespace

std::optional<tickets::Priority> priorityMeantBy(const QString &word)
{
    using enum tickets::Priority;
    const Words words(QString(Words(word).text()).remove(u"priority"_s).remove(u"prio"_s));
    if (words.is({u"high", u"highest", u"critical", u"urgent", u"blocker", u"p0", u"p1"}))
        return High;
    if (words.is({u"low", u"lowest", u"p3", u"p4"}))
        return Low;
    return words.is({u"medium", u"normal", u"p2"}) ? std::optional(Normal) : std::nullopt;
}

void addMarkdown(WorkItem &item, const QString &markdown)
{
    static const QRegularExpression lineEnd(u"\r\n?"_s);
    const QString text = QString(markdown).replace(lineEnd, u"\n"_s);
    QStringList kept;
    QString caption; // It goes with its list, unless other text is below it too.
    int criteriaRank = 0;
    bool isInCriterion = false;
    markdown::forEachLine(text, [&](const ProseLine &line) {
        const QStringView trimmed = line.text.trimmed();
        if (!line.isFenced && trimmed.startsWith(u"<!--") && trimmed.indexOf(u"-->") == trimmed.size() - 3)
            return;
        const auto [rank, title] = captionOf(line);
        if (rank > 0 && rank <= criteriaRank) {
            criteriaRank = 0;
            caption.clear();
        }
        const bool opensCriterion =
            criteriaRank > 0 && !line.isFenced && !markdown::openingOf(line.text).marker.isEmpty();
        isInCriterion =
            opensCriterion
            || (isInCriterion && rank == 0 && !line.isFenced && !trimmed.isEmpty() && line.text.front().isSpace());
        if (criteriaRank == 0 && rank > 0 && namesCriteria(title)) {
            criteriaRank = rank;
            caption = line.text.toString();
        } else if (opensCriterion) {
            item.criteria.append(criterionOf(line.text));
        } else if (isInCriterion) {
            item.criteria.last() += u' ' + trimmed.toString();
        } else if (!trimmed.isEmpty() || line.isFenced || !kept.value(kept.size() - 1).trimmed().isEmpty()) {
            if (!caption.isEmpty() && !trimmed.isEmpty())
                kept.append(std::exchange(caption, {}));
            kept.append(line.text.toString());
        }
    });
    item.criteria.removeAll(QString());
    addSection(item, {}, kept.join(u'\n'));
}

void addCriteria(WorkItem &item, const QString &markdown)
{
    QStringList code;
    markdown::forEachLine(markdown, [&](const ProseLine &line) {
        if (line.isFenced || line.text.trimmed().startsWith(u"```"))
            code.append(line.text.toString());
        else
            item.criteria.append(criterionOf(line.text));
    });
    addSection(item, u"From the acceptance criteria"_s, code.join(u'\n'));
    item.criteria.removeAll(QString());
}

void addSection(WorkItem &item, const QString &title, const QString &text)
{
    if (!text.trimmed().isEmpty())
        item.text += (title.isEmpty() ? QString() : u"**%1**\n\n"_s.arg(title)) + text.trimmed() + u"\n\n"_s;
}

} // namespace muster::importing
