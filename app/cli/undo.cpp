#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/project/apply.h"

namespace muster::cli {
namespace {

Result<Exit> runUndo(const Invocation &invocation)
{
    const Result<Undo> undo = planUndo(invocation.root);
    if (!undo && undo.error().code == Error::NotFound)
        return decline(undo.error().message);
    MUSTER_TRY(undo);
    if (!invocation.dryRun())
        MUSTER_TRY(applyUndo(*undo));
    return reportPlan(undo->plan, invocation, Tr::tr("Undoing \"%1\":").arg(undo->plan.title()));
}

} // namespace

Command undoCommand()
{
    return {.name = u"undo"_s, .help = Tr::tr("Take back the last change that Muster made here"), .run = runUndo};
}

} // namespace muster::cli
