#include "core/tickets/close.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"
#include "core/project/copies.h"

namespace muster::cli {
namespace {

Result<Exit> runClose(const Invocation &invocation)
{
    QString refusal;
    tickets::LogRow row;
    // The ticket is read in Muster's turn to write, since another command may be closing it too.
    const auto makePlan = [&]() -> Result<Plan> {
        MUSTER_LET(ticket, ticketOf(invocation));
        if (const QString objection = objectionToClosing(ticket); ticket.logRow)
            refusal = objection;
        else if (!objection.isEmpty() && !invocation.force())
            refusal = Tr::tr("%1 To close it on your own word, which the log records, add --force.").arg(objection);
        else if (const Result<> merged = tickets::checkLogIsMerged(
                     Copies(invocation.project).textOf(invocation.project.layout().logFile()).value_or(QString()));
                 !merged)
            refusal = merged.error().message;
        row = logRowFor(ticket, QDate::currentDate());
        return refusal.isEmpty() ? planClose(invocation.project, ticket, invocation.force(), row.date) : Plan();
    };
    MUSTER_LET(plan, carryOut(invocation, makePlan, historyOfCaller()));
    if (!refusal.isEmpty())
        return decline(refusal);
    return reportPlan(
        plan, invocation,
        Tr::tr("%1: built by: %2; escalations: %3; %4").arg(row.slug, row.builtBy, row.escalations, row.verdicts),
        {{"slug", row.slug}, {"built_by", row.builtBy}, {"escalations", row.escalations}, {"verdicts", row.verdicts}});
}

} // namespace

Command closeCommand()
{
    return {.name = u"close"_s,
            .arguments = {u"SLUG"_s},
            .help = Tr::tr("Log a ticket as done, and tick its backlog item"),
            .run = runClose};
}

} // namespace muster::cli
