#include "app/cli/commands.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/staffing/generation/staffing.h"

namespace muster::cli {
namespace {

Result<Exit> runInit(const Invocation &invocation)
{
    MUSTER_LET(plan, carryOut(invocation, [&] {
                   return generation::planUserBench(invocation.project.root(), invocation.force());
               }));
    return reportPlan(plan, invocation, Tr::tr("The bench and the routing rule, for all your projects:"));
}

} // namespace

Command initCommand()
{
    return {.name = u"init"_s, .help = Tr::tr("Install the bench and the routing rule for this user"), .run = runInit};
}

} // namespace muster::cli
