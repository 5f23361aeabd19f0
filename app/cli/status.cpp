#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"
#include "core/tickets/tojson.h"

namespace muster::cli {
namespace {

// Three groups of this many rows still fit on one screen.
constexpr qsizetype kRowsPerGroup = 5;

struct StatusGroup
{
    const char *key;
    QString title;
    QList<const tickets::Ticket *> tickets;
};

QList<StatusGroup> statusGroups(const tickets::Schedule &schedule)
{
    // In the order of Progress.
    QList<StatusGroup> groups = {
        {"in_flight", Tr::tr("In flight")}, {"blocked", Tr::tr("Blocked")}, {"ready", Tr::tr("Ready")}};
    for (const tickets::Ticket *ticket : schedule.order)
        groups[int(schedule.progressOf(*ticket))].tickets.append(ticket);
    return groups;
}

void printStatusGroup(const StatusGroup &group, const tickets::Schedule &schedule)
{
    printLine(u"%1 (%2)"_s.arg(group.title, QString::number(group.tickets.size())));
    QList<QStringList> rows;
    for (const tickets::Ticket *ticket : group.tickets.mid(0, kRowsPerGroup)) {
        const bool waits = schedule.waits.contains(ticket->slug);
        rows.append({QString(), ticket->slug, nameOf(ticket->stage), ticket->next->who.role,
                     waits ? describe(schedule.waits[ticket->slug]) : ticket->next->reason});
    }
    print(tableText(rows));
    if (group.tickets.size() > kRowsPerGroup)
        printLine(u"  "_s
                  + Tr::tr("and %1 more; `muster next` has them all").arg(group.tickets.size() - kRowsPerGroup));
}

Result<Exit> runStatus(const Invocation &invocation)
{
    MUSTER_LET(board, boardOf(invocation, tickets::Reading::OpenTickets));
    const tickets::Schedule schedule = scheduleOf(board);
    const qsizetype flagged = std::ranges::count_if(
        board.tickets, [&](const tickets::Ticket &ticket) { return !schedule.problemsOf(ticket).isEmpty(); });
    if (!invocation.json()) {
        for (const StatusGroup &group : statusGroups(schedule))
            printStatusGroup(group, schedule);
        QStringList questions;
        for (const tickets::Ticket *ticket : schedule.order) {
            for (const tickets::Raised &question : ticket->questions())
                questions.append(u"? %1: %2"_s.arg(ticket->slug, describe(question)));
        }
        for (const QString &question : questions.mid(0, kRowsPerGroup))
            printLine(question);
        printLine(Tr::tr("Backlog: %1. Done: %2.").arg(board.backlog.size()).arg(board.doneCount)
                  + (board.droppedCount > 0 ? u' ' + Tr::tr("Dropped: %1.").arg(board.droppedCount) : QString()));
        if (flagged > 0)
            printLine(Tr::tr("With problems: %1; `muster tickets` names them.").arg(flagged));
        return Fine;
    }
    Json json = toJson(schedule);
    for (const StatusGroup &group : statusGroups(schedule)) {
        json[group.key] = Json::array();
        for (const tickets::Ticket *ticket : group.tickets)
            json[group.key].push_back(toJson(*ticket, schedule));
    }
    json["backlog"] = Json::array();
    for (const tickets::BacklogItem &item : board.backlog)
        json["backlog"].push_back(toJson(item));
    json["done"] = board.doneCount;
    json["dropped"] = board.droppedCount;
    printJson(json);
    return Fine;
}

} // namespace

Command statusCommand()
{
    return {.name = u"status"_s,
            .help = Tr::tr("Show on one screen what is in flight, blocked and ready"),
            .run = runStatus};
}

} // namespace muster::cli
