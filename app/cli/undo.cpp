#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

Result<Plan> skip(const Invocation &invocation, const UndoQuery &query)
{
    MUSTER_LET(title,
               invocation.dryRun() ? titleOfUndo(invocation.project, query) : skipUndo(invocation.project, query));
    return Plan(invocation.project.root(), title);
}

Result<Exit> runUndo(const Invocation &invocation)
{
    const UndoQuery query{.includesAgents = isInClaudeCode()};
    const Result<Plan> plan = invocation.has(u"skip"_s) ? skip(invocation, query)
                              : invocation.dryRun()     ? planUndo(invocation.project, query)
                                                        : undo(invocation.project, query);
    if (!plan && plan.error().code == Error::NotFound)
        return decline(plan.error().message);
    if (!plan && plan.error().code == Error::Conflict)
        return decline(Tr::tr("%1 `muster undo --skip` goes on to the step before it.").arg(plan.error().message));
    MUSTER_TRY(plan);
    return reportPlan(
        *plan, invocation,
        (invocation.has(u"skip"_s) ? Tr::tr("Skipping \"%1\", which stays as it is.") : Tr::tr("Undoing \"%1\":"))
            .arg(plan->title()));
}

} // namespace

Command undoCommand()
{
    return {.name = u"undo"_s,
            .help = Tr::tr("Take back the last change that Muster made here"),
            .options = {{u"skip"_s, {}, Tr::tr("Leave the last change in place, and forget it")}},
            .run = runUndo};
}

} // namespace muster::cli
