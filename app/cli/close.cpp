#include "core/tickets/close.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

Result<Exit> runClose(const Invocation &invocation)
{
    MUSTER_LET(ticket, ticketOf(invocation));
    const QString objection = objectionToClosing(ticket);
    if (ticket.logRow)
        return decline(objection);
    if (!objection.isEmpty() && !invocation.force())
        return decline(Tr::tr("%1 To close it on your own word, which the log records, add --force.").arg(objection));

    const QDate today = QDate::currentDate();
    MUSTER_LET(plan, planClose(invocation.root, ticket, invocation.force(), today));
    const tickets::LogRow row = logRowFor(ticket, today);
    return carryOut(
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
