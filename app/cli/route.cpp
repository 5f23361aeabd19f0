#include "core/staffing/roles/route.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/team/teamfile.h"

namespace muster::cli {
namespace {

Result<Exit> runRoute(const Invocation &invocation)
{
    const QString request = invocation.arguments.join(u' ');
    if (request.trimmed().isEmpty())
        return fail(Tr::tr("say what is to be done, such as: muster route \"add a --since flag\""));
    MUSTER_LET(team, loadTeam(invocation.project.teamRoot()));
    if (!team)
        return decline(Tr::tr("no team here, run muster"));

    const routing::Route route = routing::routeRequest(request, *team, readAgents(invocation.project.teamRoot()));
    const QString level = route.who.level ? nameOf(*route.who.level) : QString();
    if (invocation.json()) {
        printJson({{"role", route.who.role},
                   {"level", textOrNull(level)},
                   {"model", route.who.level ? Json(modelOf(*route.who.level)) : Json()},
                   {"workflow", textOrNull(route.workflow)},
                   {"reason", route.reason},
                   {"alternatives", route.alternatives}});
        return Fine;
    }
    QList<QStringList> rows = {{Tr::tr("Role"), route.who.role},
                               {Tr::tr("Level"), level},
                               {Tr::tr("Workflow"), route.workflow.isEmpty() ? Tr::tr("none needed") : route.workflow},
                               {Tr::tr("Reason"), route.reason},
                               {Tr::tr("Or else"), route.alternatives.join(u", "_s)}};
    rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
    print(tableText(rows));
    return Fine;
}

} // namespace

Command routeCommand()
{
    return {.name = u"route"_s,
            .arguments = {u"REQUEST..."_s},
            .help = Tr::tr("Suggest the role, level and workflow for a request"),
            .run = runRoute};
}

} // namespace muster::cli
