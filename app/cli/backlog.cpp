#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/reader.h"

namespace muster::cli {
namespace {

using tickets::BacklogItem;

Result<QList<BacklogItem>> openItemsOf(const Project &project)
{
    MUSTER_LET(items, tickets::readBacklog(project));
    items.removeIf([&](const BacklogItem &item) {
        return item.ticked || (item.isStep && !tickets::isTicket(project, item.mark));
    });
    return items;
}

Result<BacklogItem> itemNumbered(const Invocation &invocation, qsizetype argument)
{
    MUSTER_LET(items, openItemsOf(invocation.project));
    const int number = invocation.arguments[argument].toInt();
    if (number < 1 || number > items.size())
        return fail(Tr::tr("the backlog has no item \"%1\"; `muster backlog` numbers them")
                        .arg(invocation.arguments[argument]));
    return items[number - 1];
}

Result<Exit> listBacklog(const Invocation &invocation)
{
    MUSTER_LET(items, openItemsOf(invocation.project));
    Json list = Json::array();
    QList<QStringList> rows;
    for (const BacklogItem &item : std::as_const(items)) {
        const bool hasTicket =
            tickets::isTicket(invocation.project, item.mark) || tickets::isArchived(invocation.project, item.mark);
        list.push_back({{"text", item.text},
                        {"slug", hasTicket ? Json(item.mark) : Json()},
                        {"needs", textOrNull(item.needs)},
                        {"line", item.line}});
        rows.append(
            {QString::number(rows.size() + 1), hasTicket ? Tr::tr("%1 (has a ticket)").arg(item.text) : item.text});
    }
    if (invocation.json())
        printJson({{"items", list}});
    else
        print(rows.isEmpty() ? Tr::tr("The backlog is empty. Add to it with `muster backlog add TEXT`.") + u'\n'
                             : tableText(rows));
    return Fine;
}

Command backlogEdit(const QString &name, const QStringList &arguments, const QString &help,
                    Result<Plan> (*planner)(const Invocation &))
{
    return {.name = name,
            .arguments = arguments,
            .help = help,
            .run = [planner](const Invocation &invocation) -> Result<Exit> {
                MUSTER_LET(plan, carryOut(invocation, [&] { return planner(invocation); }, historyOfCaller()));
                return reportPlan(plan, invocation);
            }};
}

Result<Plan> addItem(const Invocation &invocation)
{
    return tickets::planNewItem(invocation.project, invocation.arguments.join(u' '));
}

Result<Plan> rewordItem(const Invocation &invocation)
{
    MUSTER_LET(item, itemNumbered(invocation, 0));
    return planItemText(invocation.project, item, invocation.arguments.sliced(1).join(u' '));
}

Result<Plan> moveItem(const Invocation &invocation)
{
    MUSTER_LET(item, itemNumbered(invocation, 0));
    MUSTER_LET(other, itemNumbered(invocation, 1));
    return planItemMove(invocation.project, item, other);
}

Result<Plan> tickItem(const Invocation &invocation)
{
    MUSTER_LET(item, itemNumbered(invocation, 0));
    return planItemDone(invocation.project, item);
}

Result<Plan> makeTicketOfItem(const Invocation &invocation)
{
    MUSTER_LET(item, itemNumbered(invocation, 0));
    return planTicketFromBacklog(invocation.project, item,
                                 invocation.arguments.value(1, slugForItem(invocation.project, item)));
}

} // namespace

Command backlogCommand()
{
    return {.name = u"backlog"_s,
            .help = Tr::tr("List the open items of PENDING.md, or change them"),
            .run = listBacklog,
            .subcommands = {
                backlogEdit(u"add"_s, {u"TEXT..."_s}, Tr::tr("Add an item"), addItem),
                backlogEdit(u"edit"_s, {u"N"_s, u"TEXT..."_s}, Tr::tr("Reword item N"), rewordItem),
                backlogEdit(u"move"_s, {u"N"_s, u"TO"_s}, Tr::tr("Make item N number TO"), moveItem),
                backlogEdit(u"done"_s, {u"N"_s}, Tr::tr("Tick item N"), tickItem),
                backlogEdit(u"ticket"_s, {u"N"_s, u"[SLUG]"_s}, Tr::tr("Make a ticket of item N"), makeTicketOfItem)}};
}

} // namespace muster::cli
