#include "core/tickets/lifecycle.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

using TicketPlanner = std::function<Result<Plan>(const tickets::Ticket &)>;

// The ticket is read in Muster's turn to write.
Result<Exit> changeTicket(const Invocation &invocation, const TicketPlanner &planner, const QString &newSlug = {})
{
    QString slug;
    const auto makePlan = [&]() -> Result<Plan> {
        MUSTER_LET(ticket, ticketOf(invocation));
        slug = newSlug.isEmpty() ? ticket.slug : newSlug;
        return planner(ticket);
    };
    MUSTER_LET(plan, carryOut(invocation, makePlan, historyOfCaller()));
    return reportPlan(plan, invocation, plan.title(), {{"slug", slug}});
}

Command loggingCommand(const QString &name, const QString &help, decltype(tickets::planDrop) *planner)
{
    return {.name = name,
            .arguments = {u"SLUG"_s},
            .help = help,
            .options = {{u"reason"_s, u"TEXT"_s, Tr::tr("Why, for the log")}},
            .run = [planner](const Invocation &invocation) {
                return changeTicket(invocation, [&](const tickets::Ticket &ticket) {
                    return planner(invocation.project, ticket, invocation.value(u"reason"_s), QDate::currentDate());
                });
            }};
}

Result<Exit> runArchive(const Invocation &invocation)
{
    const QDate before = QDate::fromString(invocation.value(u"before"_s), Qt::ISODate);
    if (invocation.has(u"before"_s) && (!before.isValid() || !invocation.arguments.isEmpty()))
        return fail(Tr::tr("--before takes a date such as 2027-01-31, and no slugs"));
    QStringList slugs;
    const auto makePlan = [&]() -> Result<Plan> {
        MUSTER_LET(closed,
                   invocation.arguments.isEmpty() ? tickets::closedSlugs(invocation.project, before) : QStringList());
        slugs = closed;
        for (qsizetype i = 0; i < invocation.arguments.size(); ++i) {
            MUSTER_LET(ticket, ticketOf(invocation, i));
            slugs.append(ticket.slug);
        }
        slugs.removeDuplicates();
        return tickets::planArchive(invocation.project, slugs);
    };
    MUSTER_LET(plan, carryOut(invocation, makePlan, historyOfCaller()));
    if (invocation.json() || invocation.has(u"diff"_s))
        return reportPlan(plan, invocation, {}, {{"archived", slugs}});
    printLine(slugs.isEmpty() ? Tr::tr("No closed ticket is left to archive.")
                              : u"%1:\n  %2"_s.arg(plan.title(), slugs.join(u"\n  "_s)));
    if (invocation.dryRun())
        printLine(Tr::tr("Dry run: nothing written."));
    return Fine;
}

} // namespace

Command renameCommand()
{
    return {.name = u"rename"_s,
            .arguments = {u"SLUG"_s, u"NEW"_s},
            .help = Tr::tr("Give a ticket another slug, with its log, backlog item, dependents and cost"),
            .run = [](const Invocation &invocation) {
                const QString slug = invocation.arguments[1];
                return changeTicket(
                    invocation,
                    [&](const tickets::Ticket &ticket) { return planRename(invocation.project, ticket, slug); }, slug);
            }};
}

Command dropCommand()
{
    return loggingCommand(u"drop"_s, Tr::tr("Give a ticket up, without counting it as done"), tickets::planDrop);
}

Command reopenCommand()
{
    return loggingCommand(u"reopen"_s, Tr::tr("Open a done, dropped or archived ticket again"), tickets::planReopen);
}

Command archiveCommand()
{
    return {.name = u"archive"_s,
            .arguments = {u"[SLUG...]"_s},
            .help = Tr::tr("Move closed tickets into the archive, where search still finds them"),
            .options = {{u"before"_s, u"DATE"_s, Tr::tr("Only those that were closed before this day")}},
            .run = runArchive};
}

} // namespace muster::cli
