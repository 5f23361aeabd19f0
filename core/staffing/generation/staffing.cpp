#include "core/staffing/generation/staffing.h"

#include "core/base/tr.h"
#include "core/claude/agent.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "core/staffing/generation/generatedfile.h"
#include "core/staffing/generation/hooks.h"
#include "core/staffing/generation/instructions.h"
#include "core/staffing/generation/mcpconfig.h"
#include "core/staffing/generation/prompts.h"
#include "core/staffing/generation/workflows.h"
#include "core/team/catalog/template.h"
#include "core/team/surfaces/mapchanges.h"
#include "core/team/surfaces/surfacemap.h"
#include "core/team/teamblock.h"
#include "core/team/teamfile.h"
#include "core/tickets/moving.h"

#include <QFileInfo>

namespace muster::generation {
namespace {

QString userAgentPath(const QString &name)
{
    return u"%1/%2.md"_s.arg(userAgentsFolder(), name);
}

QList<GeneratedFile> agentFiles(const Team &team)
{
    const Roster roster(team);
    QList<GeneratedFile> files;
    for (const Role &member : roster.projectRoles() + roster.bench()) {
        if (roster.livesInProject(member))
            files.append({u"%1/%2.md"_s.arg(kAgentsFolder, member.name), agentFileText(team, member)});
    }
    return files;
}

QList<GeneratedFile> workflowFiles(const Team &team)
{
    return skillFiles(team).values() + commandFiles(team).values();
}

Result<> planGeneratedFiles(Plan &plan, QList<GeneratedFile> (*filesOf)(const Team &), const Team &team,
                            const std::optional<Team> &earlier, bool force)
{
    // What the saved answers give is what an edited file grew from, and so the base of its merge.
    QHash<QString, QString> earlierTexts;
    for (const GeneratedFile &file : earlier ? filesOf(*earlier) : QList<GeneratedFile>())
        earlierTexts.insert(file.path, file.text);
    for (const GeneratedFile &file : filesOf(team))
        MUSTER_TRY(planGeneratedFile(plan, file, earlierTexts.value(file.path), force));
    return {};
}

Result<> planPracticeFiles(Plan &plan, const Team &team)
{
    for (const QString &id : catalog::practiceIds()) {
        if (!team.follows(id))
            continue;
        for (const auto &[path, source] : catalog::practice(id)->files.asKeyValueRange())
            MUSTER_TRY(plan.start(path, renderTemplate(source, teamValues(team))));
    }
    return {};
}

Result<> planTeamFile(Plan &plan, const Team &team, const std::optional<Team> &earlier)
{
    // A team file that already says this stays as its author laid it out.
    MUSTER_LET(current, plan.read(kTeamFile));
    const QString text = teamFileText(team);
    return plan.write(kTeamFile, current && earlier && teamFileText(*earlier) == text ? *current : text);
}

Result<> addUserBench(Plan &plan, bool force)
{
    const Team standard;
    for (const Role &member : Roster(standard).bench()) {
        const GeneratedFile file{userAgentPath(member.name), agentFileText(standard, member, Scope::User)};
        MUSTER_TRY(planGeneratedFile(plan, file, {}, force));
    }
    return planUserInstructions(plan, standard);
}

} // namespace

Result<Plan> planStaffing(const QString &root, const Team &team, const StaffingOptions &options)
{
    MUSTER_TRY(validateTeam(team));
    Plan plan(root, options.title.isEmpty() ? Tr::tr("Staff %1").arg(team.name.simplified()) : options.title);
    MUSTER_TRY(plan.read(kTeamFile));
    MUSTER_LET(earlier, loadTeam(plan.root()));

    // In the order in which they matter to somebody reviewing the plan.
    MUSTER_TRY(planGeneratedFiles(plan, agentFiles, team, earlier, options.force));
    MUSTER_TRY(planProjectInstructions(plan, team));
    MUSTER_TRY(planPracticeFiles(plan, team));
    MUSTER_TRY(planMcpConfig(plan, team, earlier));
    MUSTER_TRY(planGuard(plan, team));
    MUSTER_TRY(planTeamFile(plan, team, earlier));
    MUSTER_TRY(tickets::planTicketsFolder(plan, earlier ? earlier->layout : Layout(), team.layout));
    if (options.installBench && team.sharesBench())
        MUSTER_TRY(addUserBench(plan, options.force));
    MUSTER_TRY(planGeneratedFiles(plan, workflowFiles, team, earlier, options.force));
    if (options.amend)
        MUSTER_TRY(options.amend(plan));
    else if (team.follows(u"surfaces"_s))
        MUSTER_TRY(surfaces::planMapFor(plan, earlier, team, options.files));

    if (earlier && earlier->follows(u"surfaces"_s) && !team.follows(u"surfaces"_s))
        plan.addNotice(Tr::tr("The guard follows %1 for as long as it exists; remove it by hand.")
                           .arg(surfaces::surfaceMapPath()));
    noteOutOfDateFiles(plan);
    // In the home folder, the user's own bench would look as if it had left.
    if (resolvePath(plan.root() + u"/.claude"_s) != resolvePath(claudeConfigDir()))
        noteFilesThatLeft(plan, {kAgentsFolder, kCommandsFolder, kSkillsFolder});
    return plan;
}

Result<Plan> planUserBench(const QString &root, bool force)
{
    Plan plan(root, Tr::tr("Install the bench"));
    MUSTER_TRY(addUserBench(plan, force));
    noteOutOfDateFiles(plan);
    return plan;
}

bool isUserBenchInstalled()
{
    const auto exists = [](const QString &name) { return QFileInfo::exists(userAgentPath(name)); };
    // A rule that cannot be read counts as missing. Installing it then says what is wrong.
    const Result<std::optional<markdown::MarkedBlock>> rule = readBlock(userInstructionsPath(), kRulesBlock);
    return rule && rule->has_value() && std::ranges::all_of(Roster(Team()).names(), exists);
}

} // namespace muster::generation
