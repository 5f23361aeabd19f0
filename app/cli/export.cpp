#include "core/staffing/export/export.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/strings.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

Result<Exit> runExport(const Invocation &invocation)
{
    QStringList ids = splitList(invocation.values(u"to"_s).join(u',').toLower());
    ids.removeDuplicates();
    if (ids.isEmpty())
        return fail(Tr::tr("say where to, with --to and one of: %1").arg(exporting::targetIds().join(u", "_s)));

    QList<exporting::Target> tools;
    Json limits = Json::object();
    for (const QString &id : std::as_const(ids)) {
        const Result<exporting::Target> target = exporting::targetNamed(id);
        if (!target)
            return failAt(u"--to"_s, target.error());
        tools.append(*target);
        limits[id.toStdString()] = target->limits;
    }
    const Result<Plan> plan = carryOut(
        invocation, [&] { return exporting::planExport(invocation.project.teamRoot(), tools, invocation.force()); });
    if (!plan && plan.error().code == Error::NotFound)
        return decline(plan.error().message);
    MUSTER_TRY(plan);
    return reportPlan(*plan, invocation, plan->title() + u':', {{"limits", limits}});
}

} // namespace

Command exportCommand()
{
    return {
        .name = u"export"_s,
        .help = Tr::tr("Write the team for another coding tool"),
        .options = {{u"to"_s, u"TOOL"_s,
                     Tr::tr("One or more of agents-md, codex, gemini, cursor, opencode, copilot, windsurf, plugin")}},
        .run = runExport};
}

} // namespace muster::cli
