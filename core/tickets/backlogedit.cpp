#include "core/tickets/backlogedit.h"

#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/markdown/lineopening.h"
#include "core/project/copies.h"
#include "core/tickets/create.h"
#include "core/tickets/mentions.h"
#include "core/tickets/spec/routing.h"

#include <QRegularExpression>

namespace muster::tickets {
namespace {

using IsMeant = std::function<bool(const BacklogItem &)>;

// The file as lines, in a checkout that has the items that are meant.
struct BacklogCopy
{
    QString path;
    QStringList lines;
    QList<BacklogItem> items;

    static Result<BacklogCopy> open(Plan &plan, const Project &project, const IsMeant &isMeant)
    {
        const auto holds = [&](const QString &text) {
            return std::ranges::any_of(parseBacklog(text).value_or(QList<BacklogItem>()), isMeant);
        };
        const Copies copies(project);
        MUSTER_LET(shared, project.checkouts().size() == 1 ? QString() : copies.textOf(kBacklogFile));
        MUSTER_LET(path, holds(shared) ? copies.pathToEdit(plan, kBacklogFile, holds) : kBacklogFile);
        MUSTER_LET(text, plan.read(path));
        MUSTER_LET(items, parseBacklog(text.value_or(QString())));
        return BacklogCopy{path, text.value_or(QString()).split(u'\n'), items};
    }

    // Of two items with the same text, the one on the same line is meant, else the first.
    [[nodiscard]] Result<BacklogItem> find(const BacklogItem &item) const
    {
        const auto fitness = [&](const BacklogItem &each) {
            return std::tuple(each.text == item.text, !each.ticked, each.line == item.line);
        };
        const auto best = std::ranges::max_element(items, {}, fitness);
        if (best == items.end() || best->text != item.text)
            return fail(Tr::tr("%1 has changed, and no longer has this item").arg(kBacklogFile), Error::Conflict);
        return *best;
    }

    [[nodiscard]] bool isBlank(qsizetype number) const { return lines.value(number - 1).trimmed().isEmpty(); }
    [[nodiscard]] Result<> save(Plan &plan) const { return plan.write(path, lines.join(u'\n')); }
};

using ItemEdit = std::function<Result<>(BacklogCopy &, const BacklogItem &)>;

Result<Plan> editItem(Plan plan, const Project &project, const BacklogItem &item, const ItemEdit &edit)
{
    MUSTER_LET(copy, BacklogCopy::open(plan, project, [&](const BacklogItem &each) { return each.text == item.text; }));
    MUSTER_LET(found, copy.find(item));
    MUSTER_TRY(edit(copy, found));
    MUSTER_TRY(copy.save(plan));
    return plan;
}

Result<> editItems(Plan &plan, const Project &project, const IsMeant &isMeant,
                   const std::function<void(QStringList &, const BacklogItem &)> &edit)
{
    MUSTER_LET(copy, BacklogCopy::open(plan, project, isMeant));
    copy.items.removeIf(std::not_fn(isMeant));
    for (const BacklogItem &item : std::as_const(copy.items))
        edit(copy.lines, item);
    return copy.items.isEmpty() ? Result<>() : copy.save(plan);
}

void setTicked(QString &line, bool ticked)
{
    const markdown::LineOpening opening = markdown::openingOf(line);
    const qsizetype box = opening.lead.size() + opening.marker.size();
    if (openingSizeOf(line) == box)
        line.insert(box, u"[ ] "_s);
    line[box + 1] = ticked ? u'x' : u' ';
}

Result<QString> itemTextOf(const QString &typed)
{
    QString text = typed.simplified();
    text = markdown::inlineText(text.sliced(openingSizeOf(text)));
    if (text.isEmpty())
        return fail(Tr::tr("a backlog item needs some text"));
    return text;
}

// A slug of one word may also stand in the item as a word, which stays.
QString withMarkReplaced(const QString &line, const QString &from, const QString &to)
{
    const QRegularExpression marked(
        uR"((?:[`*\[(/]|(?i:slug|ticket): *|\A\W*(?:\d+\W+)?(?:[xX]\] +)?)\K%1(?![\w-]))"_s.arg(
            QRegularExpression::escape(from)));
    return QString(line).replace(marked, to);
}

QString indentOf(const QString &line)
{
    return markdown::openingOf(line).lead.toString();
}

// Above the lines from `first` to `last` when moving up, else below them.
QStringList withItemMoved(const BacklogCopy &copy, const BacklogItem &item, int first, int last, bool addsBox)
{
    const bool movesDown = first > item.line;
    QStringList block = copy.lines.sliced(item.line - 1, item.lastLine - item.line + 1);
    const QString indent = indentOf(block[0]);
    for (QString &line : block) {
        if (!line.isEmpty() && line.startsWith(indent))
            line.replace(0, indent.size(), indentOf(copy.lines[first - 1]));
    }
    if (addsBox)
        setTicked(block[0], false);
    // In a list with blank lines between its items, one of them goes along.
    const bool hasGapAbove = item.line > 1 && copy.isBlank(item.line - 1);
    const bool isSetApart = (hasGapAbove || item.line == 1) && copy.isBlank(item.lastLine + 1);
    if (isSetApart)
        block.insert(movesDown ? 0 : block.size(), copy.lines.value(hasGapAbove ? item.line - 2 : item.lastLine));
    QStringList lines = copy.lines;
    lines.remove(item.line - (isSetApart && hasGapAbove ? 2 : 1), block.size());
    const qsizetype place = movesDown ? last - block.size() : first - 1;
    return lines.first(place) + block + lines.sliced(place);
}

bool keepsEveryItem(const QList<BacklogItem> &before, const QStringList &lines)
{
    const auto textsOf = [](const QList<BacklogItem> &items) {
        QStringList texts;
        for (const BacklogItem &item : items)
            texts.append(item.ticked || item.isStep ? QString() : item.text);
        texts.removeAll(QString());
        texts.sort();
        return texts;
    };
    return std::ranges::includes(textsOf(parseBacklog(lines.join(u'\n')).value_or(QList<BacklogItem>())),
                                 textsOf(before));
}

} // namespace

Result<Plan> planNewItem(const Project &project, const QString &typed)
{
    MUSTER_LET(text, itemTextOf(typed));
    Plan plan(project.root(), Tr::tr("Add to the backlog"));
    MUSTER_LET(copy, BacklogCopy::open(plan, project, [](const BacklogItem &) { return true; }));
    const auto isThere = [&](const BacklogItem &item) {
        return !item.ticked && item.text == markdown::unescaped(text);
    };
    if (std::ranges::any_of(copy.items, isThere)) {
        plan.addNotice(Tr::tr("The backlog has that item already."));
        return plan;
    }
    const auto place = [&](const BacklogItem &item) {
        return std::tuple(item.line == item.outerLine, !item.ticked, item.line);
    };
    if (const auto last = std::ranges::max_element(copy.items, {}, place); last != copy.items.end()) {
        const markdown::LineOpening opening = markdown::openingOf(copy.lines[last->line - 1]);
        copy.lines.insert(last->lastLine, opening.following() + (opening.isTask() ? QString() : u"[ ] "_s) + text);
    } else {
        if (copy.lines == QStringList{QString()})
            copy.lines.prepend(u"# Backlog"_s);
        if (copy.lines.last().isEmpty())
            copy.lines.removeLast();
        if (!copy.isBlank(copy.lines.size()))
            copy.lines.append(QString());
        copy.lines << u"- [ ] "_s + text << QString();
    }
    if (std::ranges::none_of(parseBacklog(copy.lines.join(u'\n')).value_or(QList<BacklogItem>()), isThere))
        return fail(Tr::tr("%1 cannot take an item: close any open code fence or comment in it").arg(kBacklogFile));
    MUSTER_TRY(copy.save(plan));
    return plan;
}

Result<Plan> planItemText(const Project &project, const BacklogItem &item, const QString &typed)
{
    MUSTER_LET(text, itemTextOf(typed));
    return editItem({project.root(), Tr::tr("Edit a backlog item")}, project, item,
                    [&](BacklogCopy &copy, const BacklogItem &found) -> Result<> {
                        QString &line = copy.lines[found.line - 1];
                        if (markdown::unescaped(text) == found.text)
                            return {};
                        line = line.first(openingSizeOf(line)) + text;
                        copy.lines.remove(found.line, found.lastLineOfText - found.line);
                        return {};
                    });
}

Result<Plan> planItemDone(const Project &project, const BacklogItem &item)
{
    return editItem({project.root(), Tr::tr("Tick a backlog item")}, project, item,
                    [](BacklogCopy &copy, const BacklogItem &found) -> Result<> {
                        setTicked(copy.lines[found.line - 1], true);
                        return {};
                    });
}

Result<Plan> planItemMove(const Project &project, const BacklogItem &item, const BacklogItem &other)
{
    const auto move = [&](BacklogCopy &copy, const BacklogItem &found) -> Result<> {
        MUSTER_LET(target, copy.find(other));
        if (found.line <= target.line && target.line <= found.lastLine)
            return {};
        // Where it would be a step or a note beside the target, it goes beside what that stands in, or gets a box.
        for (const auto &[first, last] :
             {std::pair(target.line, target.lastLine), {target.outerLine, target.outerLastLine}}) {
            for (const bool addsBox : {false, true}) {
                const QStringList lines = withItemMoved(copy, found, first, last, addsBox);
                if (keepsEveryItem(copy.items, lines)) {
                    copy.lines = lines;
                    return {};
                }
            }
        }
        return fail(Tr::tr("The item cannot go there without hiding another. Move it in %1 itself.").arg(kBacklogFile));
    };
    return editItem({project.root(), Tr::tr("Move a backlog item")}, project, item, move);
}

QString slugForItem(const Project &project, const BacklogItem &item)
{
    // "Fix the cache (urgent)" has a mark too, but no name.
    const bool isNamed =
        item.mark.contains(u'-') || (!item.mark.isEmpty() && item.text.contains(u'`' + item.mark + u'`'));
    return SlugPool(project).take(isNamed ? item.mark : item.title);
}

Result<Plan> planTicketFromBacklog(const Project &project, const BacklogItem &item, const QString &slug)
{
    const QString title = item.title.startsWith(slug + u": "_s) ? item.title.sliced(slug.size() + 2) : item.title;
    MUSTER_LET(plan, planNewTicket(project, {slug, title, item.words}));
    return editItem(plan, project, item, [&](BacklogCopy &copy, const BacklogItem &found) -> Result<> {
        if (QString &line = copy.lines[found.line - 1]; found.mark != slug)
            line.insert(openingSizeOf(line), u"`%1`: "_s.arg(slug));
        return {};
    });
}

Result<> tickItemsOf(Plan &plan, const Project &project, const QString &slug, bool ticked)
{
    return editItems(
        plan, project, [&](const BacklogItem &item) { return item.ticked != ticked && item.mark == slug; },
        [ticked](QStringList &lines, const BacklogItem &item) { setTicked(lines[item.line - 1], ticked); });
}

Result<> renameInBacklog(Plan &plan, const Project &project, const QString &from, const QString &to)
{
    const auto isMeant = [&](const BacklogItem &item) {
        return item.mark == from || slugsListedIn(item.needs).contains(from);
    };
    return editItems(plan, project, isMeant, [&](QStringList &lines, const BacklogItem &item) {
        for (int number = item.line; number <= item.lastLine; ++number) {
            QString &line = lines[number - 1];
            const qsizetype needs = line.indexOf(u"needs:", 0, Qt::CaseInsensitive);
            QString own = line.left(needs);
            if (item.mark == from && number <= item.lastLineOfText)
                own = withMarkReplaced(own, from, to);
            line = own + (needs < 0 ? QString() : withSlugReplaced(line.sliced(needs), from, to));
        }
    });
}

} // namespace muster::tickets
