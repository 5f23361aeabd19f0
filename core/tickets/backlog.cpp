#include "core/tickets/backlog.h"

#include "core/base/tr.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"
#include "core/tickets/create.h"
#include "core/tickets/reader.h"

#include <QRegularExpression>

namespace muster::tickets {
namespace {

qsizetype startOfNeeds(const QString &text)
{
    return text.indexOf(u"needs:", 0, Qt::CaseInsensitive);
}

// A plain word such as "search" is a slug only in backticks or brackets, before a colon, or after "slug:".
QStringList mentionsIn(const QString &words)
{
    static const QRegularExpression mention(
        uR"((?i:\b(?:after|before|see|like|from|depends on|blocked by|follow-up to)\s+\S+)(*SKIP)(*FAIL))"
        uR"(|(?|(?:[`(\[]|\*\*|tickets/)([a-z0-9][a-z0-9-]+)(?=[`)\]/*])|(?:slug|ticket):\s*([a-z0-9][a-z0-9-]+))"
        uR"(|\A([a-z0-9][a-z0-9-]+)(?=:|\s+[-–—]\s|\z)|(?<![\w./-])([a-z0-9]+(?:-[a-z0-9]+)+)(?![\w/-])))"_s);
    QStringList mentions;
    for (const QString &line : words.split(u'\n')) {
        for (const QRegularExpressionMatch &match : mention.globalMatch(line.left(startOfNeeds(line))))
            mentions.append(match.captured(1));
    }
    return mentions;
}

QString withoutTrailingPunctuation(QString text)
{
    while (!text.isEmpty() && QStringView(u" .,;:(-–—").contains(text.back()))
        text.chop(1);
    return text;
}

BacklogItem backlogItemOf(const markdown::Document &document, cmark_node *bullet, const markdown::LineOpening &task)
{
    BacklogItem item{.line = cmark_node_get_start_line(bullet), .ticked = task.isTicked()};
    item.words = document.line(item.line).sliced(task.size()).toString();
    const qsizetype indent = task.lead.size() + task.marker.size();
    for (int number = item.line + 1; number <= cmark_node_get_end_line(bullet); ++number) {
        const QStringView line = document.line(number);
        item.words += u'\n' + (line.left(indent).trimmed().isEmpty() ? line.mid(indent) : line.trimmed()).toString();
    }
    item.words = item.words.trimmed();
    item.mentions = mentionsIn(item.words);

    cmark_node *opening = cmark_node_first_child(bullet);
    const QString text = opening ? markdown::plainText(opening).simplified() : QString();
    item.title = withoutTrailingPunctuation(text.left(startOfNeeds(text)));
    if (item.title.isEmpty())
        item.title = item.words.section(u'\n', 0, 0);
    if (const qsizetype needs = startOfNeeds(item.words); needs >= 0) {
        item.needs = item.words.sliced(needs + u"needs:"_s.size()).section(u'\n', 0, 0).remove(u'`').trimmed();
        if (item.needs.endsWith(u')') && !item.needs.contains(u'('))
            item.needs.chop(1);
    }
    return item;
}

// Boxes below an item are its steps; those below a plain bullet are items.
void collectBacklog(const markdown::Document &document, cmark_node *parent, QList<BacklogItem> &items)
{
    for (cmark_node *node : markdown::children(parent)) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_LIST && type != CMARK_NODE_ITEM)
            continue;
        const markdown::LineOpening opening = markdown::openingOf(document.line(cmark_node_get_start_line(node)));
        if (type == CMARK_NODE_ITEM && opening.isTask())
            items.append(backlogItemOf(document, node, opening));
        else
            collectBacklog(document, node, items);
    }
}

// Has `edit` change the first line of each item that is meant, in a checkout that has it.
Result<> editItems(Plan &plan, const Project &project, const std::function<bool(const BacklogItem &)> &isMeant,
                   const std::function<void(QString &, const BacklogItem &)> &edit)
{
    const auto holds = [&](const QString &text) {
        const Result<QList<BacklogItem>> items = parseBacklog(text);
        return items && std::ranges::any_of(*items, isMeant);
    };
    const Copies copies(project);
    MUSTER_LET(shared, project.checkouts().size() == 1 ? QString() : copies.textOf(kBacklogFile));
    MUSTER_LET(path, holds(shared) ? copies.pathToEdit(plan, kBacklogFile, holds) : kBacklogFile);
    MUSTER_LET(text, plan.read(path));
    MUSTER_LET(items, parseBacklog(text.value_or(QString())));
    items.removeIf(std::not_fn(isMeant));
    if (items.isEmpty())
        return {};
    QStringList lines = text->split(u'\n');
    for (const BacklogItem &item : std::as_const(items))
        edit(lines[item.line - 1], item);
    return plan.write(path, lines.join(u'\n'));
}

} // namespace

QString BacklogItem::slugAmong(const QSet<QString> &slugs) const
{
    const auto found = std::ranges::find_if(mentions, [&](const QString &word) { return slugs.contains(word); });
    return found == mentions.end() ? QString() : *found;
}

Result<QList<BacklogItem>> parseBacklog(const QString &text)
{
    const Result<markdown::Document> document = parseLeniently(text);
    if (!document)
        return failAt(kBacklogFile, document.error());
    QList<BacklogItem> items;
    collectBacklog(*document, document->root(), items);
    return items;
}

Result<QList<BacklogItem>> readBacklog(const Project &project)
{
    MUSTER_LET(text, Copies(project).textOf(kBacklogFile));
    return parseBacklog(text);
}

Result<> tickBacklog(Plan &plan, const Project &project, const QString &slug)
{
    const QStringList known = ticketSlugs(project);
    const QSet<QString> slugs(known.begin(), known.end());
    const auto isOpen = [&](const BacklogItem &item) { return !item.ticked && item.slugAmong(slugs) == slug; };
    return editItems(plan, project, isOpen,
                     [](QString &line, const BacklogItem &) { line[markdown::openingOf(line).tickColumn()] = u'x'; });
}

QString slugForItem(const Project &project, const BacklogItem &item)
{
    const QString opening = item.title.section(u':', 0, 0);
    return freeSlugFor(project, item.mentions.contains(opening) ? opening : item.title);
}

Result<Plan> planTicketFromBacklog(const Project &project, const BacklogItem &item, const QString &slug)
{
    MUSTER_LET(plan, planNewTicket(project, {slug, item.title, item.words}));
    MUSTER_LET(items, readBacklog(project));
    if (!std::ranges::count(items, item.words, &BacklogItem::words))
        return fail(Tr::tr("%1 has changed, and no longer has this item").arg(kBacklogFile), Error::Conflict);

    // Of two items with the same words, the one on the same line is meant, else the first.
    const bool isInPlace = items.contains(item) && project.checkouts().size() == 1;
    bool isMarked = false;
    const auto isMeant = [&](const BacklogItem &each) { return isInPlace ? each == item : each.words == item.words; };
    MUSTER_TRY(editItems(plan, project, isMeant, [&](QString &line, const BacklogItem &found) {
        if (!std::exchange(isMarked, true) && !found.mentions.contains(slug))
            line.insert(markdown::openingOf(line).size(), u"`%1`: "_s.arg(slug));
    }));
    return plan;
}

} // namespace muster::tickets
