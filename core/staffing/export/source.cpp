#include "core/staffing/export/source.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/plan.h"
#include "core/project/layout.h"
#include "core/staffing/generation/prompts.h"
#include "core/staffing/generation/workflows.h"
#include "core/team/teamfile.h"

namespace muster::exporting {
namespace {

// Through a plan, which refuses a link that leads out of the project.
Result<QString> textOnDisk(Plan &plan, const generation::GeneratedFile &file)
{
    MUSTER_LET(text, plan.read(file.path));
    return withoutMark(text.value_or(file.text));
}

Result<QList<SourcePage>> pagesOf(Plan &plan, const QMap<QString, generation::GeneratedFile> &files)
{
    QList<SourcePage> pages;
    for (const auto &[name, file] : files.asKeyValueRange()) {
        MUSTER_LET(text, textOnDisk(plan, file));
        pages.append({name, text});
    }
    return pages;
}

Result<QList<SourceAgent>> agentsOf(Plan &plan, const Team &team)
{
    const Roster roster(team);
    QList<SourceAgent> agents;
    for (const Role &member : roster.members()) {
        const QString path = u"%1/%2.md"_s.arg(kAgentsFolder, member.name);
        MUSTER_LET(text, textOnDisk(plan, {path, generation::agentFileText(team, member)}));
        agents.append({parseAgent(path, text.toUtf8()), member.duty});
        if (!agents.last().file.loads())
            return fail(Tr::tr("%1 does not load; \"muster check\" says why").arg(path));
    }
    for (const Agent &agent : readAgentFolder(plan.root() + u'/' + kAgentsFolder, Agent::Scope::Project)) {
        if (agent.origin == Origin::Foreign && agent.loads() && !roster.names().contains(agent.name())
            && isInside(resolvePath(agent.path), plan.root()))
            agents.append({agent});
    }
    return agents;
}

} // namespace

Result<Source> readSource(const QString &root)
{
    MUSTER_LET(team, loadTeam(root));
    if (!team)
        return fail(Tr::tr("no team here, run muster"), Error::NotFound);
    Plan plan(root, {});
    MUSTER_LET(agents, agentsOf(plan, *team));
    MUSTER_LET(skills, pagesOf(plan, generation::skillFiles(*team)));
    MUSTER_LET(commands, pagesOf(plan, generation::commandFiles(*team)));
    return Source{*team, agents, skills, commands};
}

} // namespace muster::exporting
