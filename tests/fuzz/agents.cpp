#include "core/staffing/check/agentfile.h"
#include "core/staffing/check/agentrepair.h"
#include "core/team/roster.h"
#include "core/team/teamfile.h"

#include <cstdlib>

// The input is read as an agent file and as an answers file.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace muster;
    const QByteArray bytes(data, qsizetype(size));
    const Agent agent = parseAgent(u"agent.md"_s, bytes);
    std::ignore = check::checkAgentFile(agent);
    if (const std::optional<QString> mended = check::mendedAgentText(agent);
        mended && !parseAgent(agent.path, mended->toUtf8()).loads())
        std::abort();

    if (const Result<Team> team = applyAnswers({}, parseJson(bytes).value_or(Json())))
        std::ignore = Roster(*team).members();
    return 0;
}
