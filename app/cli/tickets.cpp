#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/tickets/filter.h"
#include "core/tickets/tojson.h"

namespace muster::cli {
namespace {

Result<tickets::TicketFilter> filterOf(const Invocation &invocation)
{
    tickets::TicketFilter filter;
    for (const QString &key : tickets::TicketFilter::keys()) {
        if (const Result<> added = filter.add(key, splitList(invocation.values(key).join(u','))); !added)
            return failAt(u"--"_s + key, added.error());
    }
    return filter;
}

// The open ones in the schedule's order, then the closed.
void printTicketTable(QList<const tickets::Ticket *> listed, const tickets::Schedule &schedule)
{
    QHash<const tickets::Ticket *, qsizetype> ranks;
    for (const tickets::Ticket *ticket : schedule.order)
        ranks.insert(ticket, ranks.size());
    std::ranges::stable_sort(listed, {}, [&](const tickets::Ticket *ticket) {
        return std::pair(ranks.value(ticket, ranks.size()), ticket->stage);
    });
    QList<QStringList> rows = {
        {Tr::tr("slug"), Tr::tr("stage"), Tr::tr("next"), Tr::tr("verdicts"), Tr::tr("age"), Tr::tr("title")}};
    for (const tickets::Ticket *ticket : std::as_const(listed)) {
        const tickets::Routing &routing = ticket->spec.routing;
        QStringList tags = routing.labels;
        if (routing.priority != tickets::Priority::Normal)
            tags.prepend(nameOf(routing.priority));
        const QString title = (ticket->title == ticket->slug ? QString() : ticket->title)
                              + (tags.isEmpty() ? QString() : u" [%1]"_s.arg(tags.join(u", "_s)));
        const QString next = !ticket->next                            ? u"-"_s
                             : !schedule.waits.contains(ticket->slug) ? ticket->next->who.role
                                                                      : Tr::tr("%1, waits").arg(ticket->next->who.role);
        rows.append(
            {ticket->slug, nameOf(ticket->stage), next, verdictsLabel(*ticket), ageLabel(*ticket), title.trimmed()});
    }
    print(tableText(rows));
    for (const tickets::Ticket *ticket : std::as_const(listed)) {
        for (const QString &problem : schedule.problemsOf(*ticket))
            printLine(u"! %1: %2"_s.arg(ticket->slug, problem));
    }
}

Result<Exit> runTickets(const Invocation &invocation)
{
    MUSTER_LET(filter, filterOf(invocation));
    MUSTER_LET(board, boardOf(invocation, invocation.has(u"archived"_s) ? tickets::Reading::WithArchive
                                                                        : tickets::Reading::AllTickets));
    const tickets::Schedule schedule = scheduleOf(board);
    QList<const tickets::Ticket *> listed;
    for (const tickets::Ticket &ticket : std::as_const(board.tickets)) {
        if (filter.accepts(ticket))
            listed.append(&ticket);
    }
    if (invocation.json()) {
        printJsonList("tickets", listed.size(), [&](qsizetype index) { return toJson(*listed.at(index), schedule); });
    } else if (listed.isEmpty()) {
        printLine(board.tickets.isEmpty() ? Tr::tr("No tickets yet. Start one with `muster ticket SLUG`.")
                                          : Tr::tr("No ticket matches."));
    } else {
        printTicketTable(listed, schedule);
    }
    return Fine;
}

} // namespace

Command ticketsCommand()
{
    return {.name = u"tickets"_s,
            .help = Tr::tr("List the tickets, each with its stage and who is next"),
            .options = {{u"stage"_s, u"STAGE"_s, Tr::tr("Only these stages, such as ready,tested")},
                        {u"label"_s, u"LABEL"_s, Tr::tr("Only those with one of these labels")},
                        {u"role"_s, u"ROLE"_s, Tr::tr("Only those that one of these roles builds, or is next on")},
                        {u"level"_s, u"LEVEL"_s, Tr::tr("Only these levels")},
                        {u"priority"_s, u"PRIORITY"_s, Tr::tr("Only these priorities")},
                        {u"archived"_s, {}, Tr::tr("Also the archived ones")}},
            .run = runTickets};
}

} // namespace muster::cli
