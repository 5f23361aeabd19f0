#include "core/staffing/generation/mcpconfig.h"

#include "core/base/tr.h"
#include "core/files/jsonedit.h"

namespace muster::generation {
namespace {

const QString kMcpPractice = u"mcp"_s;

} // namespace

Result<> planMcpConfig(Plan &plan, const Team &team, const std::optional<Team> &earlier)
{
    const bool wanted = team.follows(kMcpPractice);
    if (!wanted && !(earlier && earlier->follows(kMcpPractice)))
        return {};
    return planJsonEdit(plan, u".mcp.json"_s, [wanted](Json &config) -> Result<> {
        // settings.local.json names this machine's program. Claude Code passes that variable on, but does not expand
        // it in this file, so a shell does.
        const Json server = {{"command", "sh"},
                             {"args", Json::array({"-c", "exec \"$(command -v \"$MUSTER\" || echo muster)\" mcp"})}};
        const Json &servers = valueAt(config, "mcpServers");
        if (!servers.is_null() && !servers.is_object())
            return fail(u"\"mcpServers\": "_s + Tr::tr("expected a JSON object, in braces"));
        if (wanted)
            config["mcpServers"].emplace("muster", Json(server));
        else if (valueAt(servers, "muster") == server)
            config["mcpServers"].erase("muster");
        return {};
    });
}

QStringList mcpTools(const Team &team)
{
    return team.follows(kMcpPractice) ? QStringList{u"mcp__muster"_s} : QStringList();
}

} // namespace muster::generation
