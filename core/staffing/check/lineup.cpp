#include "core/staffing/check/lineup.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/guard/rolelimits.h"
#include "core/search/likeness.h"
#include "core/team/roster.h"

#include <QSet>

namespace muster::check {
namespace {

constexpr double kTooAlike = 0.75;

void addRivalries(const Survey &survey, Problems &problems)
{
    QHash<std::pair<int, QString>, const Agent *> firsts;
    for (const Agent &agent : survey.agents) {
        if (!agent.loads())
            continue;
        const Agent *&first = firsts[{int(agent.scope), agent.loaded.name}];
        if (!first)
            first = &agent;
        else if (resolvePath(first->path) != resolvePath(agent.path))
            problems.append({Problem::Error, u"duplicate-name"_s, agent.path, agent.header.lineOf(u"name"),
                             Tr::tr("%1 is named \"%2\" too, and Claude Code loads only one of them")
                                 .arg(displayPath(first->path, survey.root), agent.loaded.name)});
    }
}

QStringList writingToolsOf(const Agent &agent, const QStringList &tools)
{
    QStringList writing;
    std::ranges::copy_if(tools, std::back_inserter(writing),
                         [&](const QString &tool) { return agent.loaded.canUse(tool); });
    return writing;
}

bool callsItselfReviewer(const Agent &agent)
{
    const QString name = agent.loaded.name.toLower();
    return name.contains(u"review") || name.contains(u"audit");
}

} // namespace

Problems checkNames(const Survey &survey)
{
    Problems problems;
    addRivalries(survey, problems);
    const Roster roster(survey.team.value_or(Team()));
    for (const Agent &hidden : survey.agents) {
        const Agent *own = hidden.shadowed ? survey.activeAgent(hidden.name()) : nullptr;
        const std::optional<Role> member = own && survey.team ? roster.find(own->name()) : std::nullopt;
        // The team file may ask for a bench of the project's own.
        if (own && !(member && roster.livesInProject(*member)))
            problems.append(
                {Problem::Warning, u"shadows-bench"_s, own->path, own->header.lineOf(u"name"),
                 Tr::tr("in this project, this agent takes the place of %1").arg(displayPath(hidden.path))});
    }
    return problems;
}

Problems checkReviewers(const Survey &survey, bool hooksRun)
{
    Problems problems;
    const Roster roster(survey.team.value_or(Team()));
    // A map that cannot be read is reported by its own check, and guards nobody.
    const Result<std::optional<surfaces::SurfaceMap>> loaded = surfaces::loadSurfaceMap(survey.root);
    const std::optional<surfaces::SurfaceMap> map = loaded ? *loaded : std::nullopt;
    for (const Agent &agent : survey.agents) {
        const std::optional<Role> member = survey.team ? guard::findMember(roster, map, agent.name()) : std::nullopt;
        const bool reviews = member ? member->duty == Duty::Reviewer
                                    : agent.scope == Agent::Scope::Project && callsItselfReviewer(agent);
        const bool guarded = (member && survey.team->guard && hooksRun) || agent.header.find(u"hooks");
        if (!reviews || guarded || !agent.loads() || agent.shadowed)
            continue;
        const QStringList tools = writingToolsOf(agent, {u"Write"_s, u"Edit"_s, u"Bash"_s});
        if (!tools.isEmpty())
            problems.append({Problem::Warning, u"reviewer-can-write"_s, agent.path, agent.header.lineOf(u"tools"),
                             Tr::tr("%1 reviews, but can change any file with %2, and no guard stops it")
                                 .arg(agent.name(), tools.join(u", "_s))});
    }
    return problems;
}

Problems checkDescriptions(const Survey &survey)
{
    QList<const Agent *> agents;
    QStringList descriptions;
    for (const Agent &agent : survey.agents) {
        if (agent.loads() && !agent.shadowed) {
            agents.append(&agent);
            descriptions.append(agent.loaded.description);
        }
    }
    // One warning for each agent, naming its nearest, so that a family of copies does not bury the other problems.
    Problems problems;
    QSet<const Agent *> warned;
    for (const search::Likeness &pair : search::alikePairs(descriptions, kTooAlike)) {
        const Agent *agent = agents[pair.second];
        const Agent *other = agents[pair.first];
        // The project's routing rule names its own roles, so their like on the shared bench does not compete.
        const bool benchBesideTeam =
            agent->scope != other->scope && agent->origin != Origin::Foreign && other->origin != Origin::Foreign;
        if (benchBesideTeam || agent->loaded.name == other->loaded.name || warned.contains(agent))
            continue;
        warned.insert(agent);
        problems.append({Problem::Warning, u"descriptions-alike"_s, agent->path, agent->header.lineOf(u"description"),
                         Tr::tr("this description is %1% like that of %2; say when each is the one to use")
                             .arg(QString::number(qRound(100 * pair.similarity)), other->name())});
    }
    return problems;
}

} // namespace muster::check
