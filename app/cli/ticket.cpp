#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/tickets/create.h"

namespace muster::cli {
namespace {

Result<Exit> runTicket(const Invocation &invocation)
{
    const tickets::NewTicket ticket{invocation.arguments.first(), invocation.value(u"title"_s),
                                    invocation.value(u"quote"_s), invocation.has(u"large"_s)};
    MUSTER_LET(
        plan,
        carryOut(invocation, [&] { return tickets::planNewTicket(invocation.project, ticket); }, historyOfCaller()));
    MUSTER_TRY(reportPlan(plan, invocation, {}, {{"slug", ticket.slug}, {"folder", ticketPath(ticket.slug)}}));
    if (!invocation.json())
        printLine(Tr::tr("Next: fill spec.md, then run `muster next %1` to see who takes it.").arg(ticket.slug));
    return Fine;
}

} // namespace

Command ticketCommand()
{
    return {.name = u"ticket"_s,
            .arguments = {u"SLUG"_s},
            .help = Tr::tr("Start a ticket: its folder, with a spec to fill in"),
            .options = {{u"title"_s, u"TEXT"_s, Tr::tr("The spec's title, instead of the slug")},
                        {u"quote"_s, u"TEXT"_s, Tr::tr("The user's own words, to quote under What")},
                        {u"large"_s, {}, Tr::tr("Also start a proposal, a design and a task list")}},
            .run = runTicket};
}

} // namespace muster::cli
