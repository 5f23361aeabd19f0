#include "core/staffing/roles/planning.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "core/staffing/check/agentfile.h"
#include "core/staffing/generation/staffing.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/surfaces/mapchanges.h"

#include <QFileInfo>

namespace muster::roles {
namespace {

bool isNameTaken(const Survey &survey, const QString &name)
{
    const Agent *namesake = survey.activeAgent(name);
    return (namesake && namesake->scope == Agent::Scope::Project)
           || (survey.team && Roster(*survey.team).names().contains(name));
}

} // namespace

QString projectFileOf(const QString &name)
{
    return u"%1/%2.md"_s.arg(kAgentsFolder, name);
}

Result<Agent> agentAt(const Survey &survey, const QString &path)
{
    const auto agent = std::ranges::find(survey.agents, path, &Agent::path);
    if (agent == survey.agents.end())
        return fail(Tr::tr("%1: no such file").arg(displayPath(path, survey.root)), Error::NotFound);
    if (agent->fault == Agent::Fault::Unreadable)
        return fail(agent->readError, Error::System);
    return *agent;
}

Result<> validateFreeName(const Survey &survey, const QString &name, const QString &file)
{
    if (isNameTaken(survey, name) || (!file.isEmpty() && QFileInfo::exists(survey.root + u'/' + file)))
        return fail(Tr::tr("the team already has a role named \"%1\"").arg(name));
    return {};
}

Result<> validateRemovable(const QString &root, const QString &path)
{
    if (QFileInfo(path).isSymLink())
        return fail(Tr::tr("%1 is a link to a file elsewhere; remove the link by hand").arg(displayPath(path, root)));
    return {};
}

Result<> validateLoads(const QString &path, const QString &text)
{
    const Agent agent = parseAgent(path, text.toUtf8());
    const Problems problems = check::checkAgentFile(agent);
    if (agent.loads())
        return {};
    return fail(problems.isEmpty() ? Tr::tr("%1 is not an agent file").arg(QFileInfo(path).fileName())
                                   : QFileInfo(path).fileName() + u": "_s + problems.first().message);
}

Result<Plan> planTeamChange(const Survey &survey, const Team &team, const QString &title, const Amendment &amend)
{
    const auto finish = [&](Plan &plan) -> Result<> {
        if (amend)
            MUSTER_TRY(amend(plan));
        return surfaces::followInMap(plan, survey.team, team);
    };
    return generation::planStaffing(survey.root, team, {.title = title, .amend = finish});
}

Result<Plan> planFileChange(const Survey &survey, const QString &title, const Amendment &change)
{
    Plan plan(survey.root, title);
    MUSTER_TRY(change(plan));
    MUSTER_TRY(surfaces::followInMap(plan, survey.team, survey.team));
    return plan;
}

Result<> expectUnchanged(const Plan &plan, const Agent &agent)
{
    if (readText(agent.path) != agent.text)
        return fail(Tr::tr("%1 has just changed; try again").arg(displayPath(agent.path, plan.root())),
                    Error::Conflict);
    return {};
}

generation::Scope scopeOf(const Agent &agent)
{
    return agent.scope == Agent::Scope::Project ? generation::Scope::Project : generation::Scope::User;
}

Result<> planCarriedFile(Plan &plan, const Team &team, const QString &name, const QString &text,
                         const QString &generated)
{
    const QString path = projectFileOf(name);
    const Carried carried = carryOver(text, generated, generation::agentFileText(team, *Roster(team).find(name)));
    if (carried.promptKept)
        plan.addNotice(Tr::tr("The prompt of %1 is in its own words in places, and those stay as they are. See "
                              "that they agree with this change.")
                           .arg(name));
    return plan.write(path, carried.text);
}

} // namespace muster::roles
