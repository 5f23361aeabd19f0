#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"
#include "core/tickets/tojson.h"

namespace muster::cli {
namespace {

Result<QStringList> wantedStages(const Invocation &invocation)
{
    QStringList known;
    for (const tickets::Stage stage : tickets::kStages)
        known.append(nameOf(stage));
    const QStringList wanted = splitList(invocation.values(u"stage"_s).join(u',').toLower());
    for (const QString &name : wanted) {
        if (!known.contains(name))
            return fail(u"--stage: "_s + unknownValueMessage(name, known));
    }
    return wanted.isEmpty() ? known : wanted;
}

void printTicketTable(QList<const tickets::Ticket *> listed)
{
    std::ranges::stable_sort(listed, {}, &tickets::Ticket::stage);
    QList<QStringList> rows = {
        {Tr::tr("slug"), Tr::tr("stage"), Tr::tr("next"), Tr::tr("verdicts"), Tr::tr("age"), Tr::tr("title")}};
    for (const tickets::Ticket *ticket : std::as_const(listed))
        rows.append({ticket->slug, nameOf(ticket->stage), ticket->next ? ticket->next->who.role : u"-"_s,
                     verdictsLabel(*ticket), ageLabel(*ticket),
                     ticket->title == ticket->slug ? QString() : ticket->title});
    print(tableText(rows));
    for (const tickets::Ticket *ticket : std::as_const(listed)) {
        for (const QString &problem : ticket->problems)
            printLine(u"! %1: %2"_s.arg(ticket->slug, problem));
    }
}

Result<Exit> runTickets(const Invocation &invocation)
{
    MUSTER_LET(stages, wantedStages(invocation));
    MUSTER_LET(workflow, tickets::Workflow::load(invocation.project));
    const tickets::Board board = boardOf(invocation, workflow);
    QList<const tickets::Ticket *> listed;
    for (const tickets::Ticket &ticket : board.tickets) {
        if (stages.contains(nameOf(ticket.stage)))
            listed.append(&ticket);
    }
    if (invocation.json()) {
        Json json = {{"tickets", Json::array()}};
        for (const tickets::Ticket *ticket : std::as_const(listed))
            json["tickets"].push_back(toJson(*ticket));
        printJson(json);
    } else if (listed.isEmpty()) {
        printLine(board.tickets.isEmpty() ? Tr::tr("No tickets yet. Start one with `muster ticket SLUG`.")
                                          : Tr::tr("No ticket is at that stage."));
    } else {
        printTicketTable(listed);
    }
    return Fine;
}

} // namespace

Command ticketsCommand()
{
    return {.name = u"tickets"_s,
            .help = Tr::tr("List the tickets, each with its stage and who is next"),
            .options = {{u"stage"_s, u"STAGE"_s, Tr::tr("Only these stages, such as ready,tested")}},
            .run = runTickets};
}

} // namespace muster::cli
