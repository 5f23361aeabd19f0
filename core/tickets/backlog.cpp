#include "core/tickets/backlog.h"

#include "core/base/strings.h"
#include "core/markdown/escape.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"
#include "core/project/copies.h"

#include <QRegularExpression>

namespace muster::tickets {
namespace {

constexpr qsizetype kBoxSize = 4;

qsizetype startOfNeeds(const QString &text)
{
    return text.indexOf(u"needs:", 0, Qt::CaseInsensitive);
}

QString withoutTrailingPunctuation(QString text)
{
    while (!text.isEmpty() && isOneOf(text.back(), u" .,;:(-–—"))
        text.chop(1);
    return text;
}

QRegularExpressionMatch markIn(const QString &text)
{
    static const QRegularExpression mark(
        uR"((?(DEFINE)(?<slug>[a-z0-9][a-z0-9-]+)(?<link>\([^()\s]*\))(?<dash>\s+[-–—]\s)))"
        uR"((?|\A(?:[`*\[]+((?&slug))[`*\]:]+(?&link)?(?=\s*:|(?<=[:\]]|:\*\*)|(?&dash)|\s+[\p{Lu}(]|\z))"
        uR"(|((?&slug))(?=:|(?&dash)|\z))(?:\s*:|(?&dash))?)"
        uR"(|\(?\b(?i:slug|ticket):\s*`?((?&slug))`?\)?)"
        uR"(|\A\[[^\]]+\]\(\S*tickets/((?&slug))(?:/[\w.]*)?\))"
        uR"(|(?:[(\[]`?(?:\S*tickets/)?((?&slug))/?`?[)\]](?&link)?|(?:(?&dash)|→ ?|-> ?)`((?&slug))`)\z))"_s);
    return mark.match(text);
}

// "Recently completed" and "Done in 2026", but not "Closed beta".
bool headsNoWork(const QString &heading)
{
    static const QRegularExpression spelling(
        uR"(\A(recently |already )?(done|completed?|finished|shipped|closed|released|archived?|notes|legend)( (items|tasks|work|recently|this|last|in|on|\d)\w*.*)?\z)"_s);
    return Words(heading).text().contains(spelling);
}

// What a nested item can be.
enum class Setting { Top, BelowOpen, BelowTicked };

class BacklogReader
{
public:
    explicit BacklogReader(const markdown::Document &document)
        : m_document(document)
    {
        int finishedRank = 0;
        for (cmark_node *node : markdown::children(document.root())) {
            if (const int rank = cmark_node_get_heading_level(node);
                rank > 0 && (finishedRank == 0 || rank <= finishedRank))
                finishedRank = headsNoWork(markdown::plainText(node)) ? rank : 0;
            readList(node, Setting::Top, finishedRank == 0);
        }
    }

    QList<BacklogItem> items;

private:
    [[nodiscard]] QStringView firstLineOf(cmark_node *bullet) const
    {
        return m_document.line(cmark_node_get_start_line(bullet));
    }

    [[nodiscard]] bool hasBox(cmark_node *bullet) const
    {
        const markdown::LineOpening opening = markdown::openingOf(firstLineOf(bullet));
        return opening.isTask() || openingSizeOf(firstLineOf(bullet)) > opening.size();
    }

    [[nodiscard]] bool headsTasks(cmark_node *bullet) const
    {
        return std::ranges::any_of(markdown::children(bullet), [this](cmark_node *list) {
            return cmark_node_get_type(list) == CMARK_NODE_LIST
                   && std::ranges::any_of(markdown::children(list),
                                          [this](cmark_node *below) { return hasBox(below) || headsTasks(below); });
        });
    }

    void readList(cmark_node *list, Setting setting, bool takesPlain)
    {
        for (cmark_node *bullet :
             cmark_node_get_type(list) == CMARK_NODE_LIST ? markdown::children(list) : QList<cmark_node *>()) {
            BacklogItem item = itemOf(bullet);
            if (cmark_node_parent(list) == m_document.root())
                m_outerLines = {item.line, item.lastLine};
            std::tie(item.outerLine, item.outerLastLine) = m_outerLines;
            item.isStep = setting == Setting::BelowOpen;
            const bool isItem = !item.text.isEmpty()
                                && (hasBox(bullet) ? setting != Setting::BelowOpen || !item.mark.isEmpty()
                                                   : takesPlain && !headsTasks(bullet));
            if (isItem)
                items.append(item);
            const Setting below = !isItem ? setting : item.ticked ? Setting::BelowTicked : Setting::BelowOpen;
            for (cmark_node *child : markdown::children(bullet))
                readList(child, below, false);
        }
    }

    [[nodiscard]] BacklogItem itemOf(cmark_node *bullet) const
    {
        const QStringView first = firstLineOf(bullet);
        const markdown::LineOpening opening = markdown::openingOf(first);
        BacklogItem item{cmark_node_get_start_line(bullet), cmark_node_get_end_line(bullet), opening.isTicked()};
        while (item.lastLine > item.line && m_document.line(item.lastLine).trimmed().isEmpty())
            --item.lastLine;
        cmark_node *paragraph = cmark_node_first_child(bullet);
        const bool hasText = paragraph && cmark_node_get_type(paragraph) == CMARK_NODE_PARAGRAPH;
        item.lastLineOfText =
            hasText ? std::clamp(markdown::lastLineOf(paragraph), item.line, item.lastLine) : item.line;

        QStringList lines = {first.sliced(openingSizeOf(first)).toString()};
        const qsizetype indent = opening.lead.size() + opening.marker.size();
        for (int number = item.line + 1; number <= item.lastLine; ++number) {
            const QStringView line = m_document.line(number);
            lines.append((line.left(indent).trimmed().isEmpty() ? line.mid(indent) : line.trimmed()).toString());
        }
        item.words = lines.join(u'\n').trimmed();
        item.text = markdown::unescaped(lines.first(item.lastLineOfText - item.line + 1).join(u' ').simplified());
        item.ticked = item.ticked || (!hasBox(bullet) && item.text.startsWith(u"~~") && item.text.endsWith(u"~~"));
        readMarkAndTitle(item);
        readNeeds(item, lines);
        return item;
    }

    static void readMarkAndTitle(BacklogItem &item)
    {
        const QString own = withoutTrailingPunctuation(item.text.left(startOfNeeds(item.text)));
        const QRegularExpressionMatch mark = markIn(own);
        item.mark = mark.captured(mark.lastCapturedIndex());
        item.title = own;
        const auto isMarkup = [](QChar c) { return isOneOf(c, u"`*_[<\\&"); };
        if (const auto parsed = std::ranges::any_of(own, isMarkup)
                                    ? markdown::Document::parse(own, markdown::Document::Structure)
                                    : fail(QString()))
            item.title = markdown::plainText(parsed->root()).simplified();
        if (item.title.isEmpty())
            item.title = item.text;
    }

    // A line below it that is a task has needs of its own.
    static void readNeeds(BacklogItem &item, const QStringList &lines)
    {
        for (const QString &line : QStringList{item.text} + lines.sliced(item.lastLineOfText - item.line + 1)) {
            if (const qsizetype needs = startOfNeeds(line);
                needs >= 0 && item.needs.isEmpty() && !markdown::openingOf(line).isTask())
                item.needs = line.sliced(needs + u"needs:"_s.size()).remove(u'`').remove(u'*').trimmed();
        }
        if (item.needs.endsWith(u')') && !item.needs.contains(u'('))
            item.needs.chop(1);
    }

    const markdown::Document &m_document;
    std::pair<int, int> m_outerLines;
};

} // namespace

qsizetype openingSizeOf(QStringView line)
{
    const markdown::LineOpening opening = markdown::openingOf(line);
    const QStringView box = line.mid(opening.size(), kBoxSize);
    const bool isOtherBox = !opening.isTask() && box.size() == kBoxSize && box[0] == u'[' && box.endsWith(u"] ")
                            && !box[1].isLetterOrNumber();
    return opening.size() + (isOtherBox ? kBoxSize : 0);
}

Result<QList<BacklogItem>> parseBacklog(const QString &text)
{
    const Result<markdown::Document> document = parseLeniently(text);
    if (!document)
        return failAt(kBacklogFile, document.error());
    return BacklogReader(*document).items;
}

Result<QList<BacklogItem>> readBacklog(const Project &project)
{
    MUSTER_LET(text, Copies(project).textOf(kBacklogFile));
    return parseBacklog(text);
}

} // namespace muster::tickets
