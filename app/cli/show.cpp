#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/teamfile.h"

#include <QFileInfo>

namespace muster::cli {
namespace {

bool isProjectAgent(const Agent &agent)
{
    return agent.scope == Agent::Scope::Project;
}

QString levelNameOf(const Agent &agent)
{
    return agent.level() ? nameOf(*agent.level()) : QString();
}

Json agentToJson(const Agent &agent, const QString &root)
{
    const AgentFields &fields = agent.fields();
    return {{"name", agent.name()},
            {"description", textOrNull(fields.description)},
            {"model", textOrNull(fields.model)},
            {"level", textOrNull(levelNameOf(agent))},
            {"tools", agent.written.tools ? Json(*agent.written.tools) : Json()},
            {"path", isProjectAgent(agent) ? displayPath(agent.path, root) : agent.path},
            {"scope", isProjectAgent(agent) ? "project" : "user"},
            {"generated", agent.origin != Origin::Foreign},
            {"loads", agent.loads()},
            {"loaded_tools", agent.loaded.hasAllTools() ? Json() : Json(*agent.loaded.tools)},
            {"edited", agent.origin == Origin::Edited},
            {"shadowed", agent.shadowed}};
}

// Scripts read this table, so its headings and its yes and no are not translated.
QString agentTable(const QList<Agent> &agents, const std::optional<Team> &team)
{
    const auto cell = [](const QString &text) { return text.isEmpty() ? u"?"_s : text.simplified(); };
    QList<QStringList> rows{{u"name"_s, u"model"_s, u"level"_s, u"description"_s, u"generated"_s}};
    for (const Agent &agent : agents) {
        if (!agent.shadowed)
            rows.append({cell(agent.name()), cell(agent.fields().model), cell(levelNameOf(agent)),
                         cell(roles::summaryOf(agent, team)), agent.origin == Origin::Foreign ? u"no"_s : u"yes"_s});
    }
    return tableText(rows);
}

Result<Exit> runShow(const Invocation &invocation)
{
    const QList<Agent> agents = readAgents(invocation.project.teamRoot());
    if (invocation.json()) {
        Json list = Json::array();
        for (const Agent &agent : agents)
            list.push_back(agentToJson(agent, invocation.project.teamRoot()));
        printJson({{"agents", list}});
    } else if (!agents.isEmpty()) {
        const Result<std::optional<Team>> team = loadTeam(invocation.project.teamRoot());
        print(agentTable(agents, team ? *team : std::nullopt));
        if (!team)
            warn(team.error().message);
    }
    if (std::ranges::none_of(agents, isProjectAgent) && !invocation.project.hasTeam())
        return decline(Tr::tr("no team here, run muster"));

    const auto dropped = std::ranges::count_if(
        agents, [](const Agent &agent) { return !agent.loads() && agent.fault != Agent::Fault::NoFrontmatter; });
    if (dropped > 0 && !invocation.json())
        warn(Tr::tr("Claude Code will not load %n of these file(s); muster check says why", nullptr, int(dropped)));
    return Fine;
}

} // namespace

Command showCommand()
{
    return {.name = u"show"_s, .help = Tr::tr("List the project's agents, then the user's"), .run = runShow};
}

} // namespace muster::cli
