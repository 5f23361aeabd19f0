#include "core/staffing/roles/route.h"

#include "core/base/tr.h"
#include "core/files/read.h"
#include "core/team/skills.h"

namespace muster::routing {
namespace {

constexpr qsizetype kAlternatives = 2;

// An agent that is not on the team is known only by its file, and nothing says that it builds.
QList<Role> candidatesOf(const Roster &roster, const QList<Agent> &agents)
{
    QList<Role> candidates = roster.members();
    for (const Agent &agent : agents) {
        if (!agent.loads() || agent.shadowed || agent.origin == Origin::Generated)
            continue;
        if (const auto member = std::ranges::find(candidates, agent.name(), &Role::name); member != candidates.end()) {
            member->use = agent.fields().description;
            member->level = agent.level().value_or(member->level);
        } else if (agent.origin == Origin::Foreign) {
            candidates.append({.name = agent.name(),
                               .use = agent.fields().description,
                               .duty = Duty::Planner,
                               .level = agent.level().value_or(Level::Senior)});
        }
    }
    return candidates;
}

// The words of the request that the document has too.
QStringList sharedWords(const QString &request, const search::Document &document)
{
    const QStringList terms = search::termsOf(document.title + u' ' + document.body);
    QStringList words;
    search::forEachWord(request, [&](QStringView word) {
        if (terms.contains(search::termOf(word)))
            words.append(word.toString().toLower());
    });
    words.removeDuplicates();
    return words;
}

void raiseForRisks(Route &route, const QString &request, const tickets::Workflow &workflow)
{
    const auto raise = [&](const QString &reason) {
        const bool isRung = route.who == workflow.builderAt(route.who.level.value_or(Level::Senior));
        route.who = isRung ? workflow.builderAt(Level::Senior) : route.who;
        route.who.level = Level::Senior;
        route.reason += u' ' + reason;
    };
    const auto forbids = [&](const QString &area) {
        return workflow.roster().find(route.who.role).value_or(Role()).ceiling.forbidden.contains(area);
    };

    for (const Json &risk : readJsonResource(u"risks.json"_s)) {
        const QString area = textAt(risk, "area");
        if (sharedWords(request, {{}, textAt(risk, "words")}).isEmpty())
            continue;
        while (forbids(area)) {
            route.reason += u' ' + Tr::tr("Changes to %1 are above the ceiling of %2.").arg(area, route.who.role);
            route.who = workflow.above(route.who);
        }
        if (risk.value("senior", false) && route.who.level == Level::Mid)
            raise(Tr::tr("It touches %1, which is senior work.").arg(area));
    }
    if (!workflow.hasTests() && route.who.level && route.who.level != Level::Senior)
        raise(Tr::tr("The project has no test suite, so changes are built at senior level."));
}

// The skill that the request names, else the one that is most particular to the role.
QString workflowFor(const search::Query &query, const Role &role, const Team &team)
{
    QList<const catalog::Skill *> skills;
    QList<search::Document> documents;
    for (const QString &id : skillsOf(team)) {
        skills.append(catalog::skill(id));
        documents.append(documentOf(*skills.last()));
    }
    // One word in common is often chance, and then counts only for a skill of that role.
    for (const search::Hit &hit : search::rank(documents, query)) {
        if (hit.matched > 1 || hit.matched == query.size() || skills[hit.index]->roles.contains(role.id))
            return skills[hit.index]->id;
    }
    return skills.contains(catalog::skill(role.workflow)) ? role.workflow : QString();
}

} // namespace

Route routeRequest(const QString &request, const Team &team, const QList<Agent> &agents)
{
    const tickets::Workflow workflow(team);
    const QList<Role> candidates = candidatesOf(workflow.roster(), agents);
    QList<search::Document> documents;
    for (const Role &candidate : candidates)
        documents.append(documentOf(candidate));
    const search::Query query(request);
    const QList<search::Hit> hits = search::rank(documents, query);

    Route route;
    Role role;
    if (hits.isEmpty()) {
        route.who = workflow.builderAt(Level::Mid);
        route.reason = Tr::tr("No role's description matches, so it goes to the team's general builder.");
        role = workflow.roster().find(route.who.role).value_or(Role());
    } else {
        role = candidates[hits.first().index];
        route.who = {role.name, role.level};
        route.reason = Tr::tr("The description of %1 matches best, on: %2.")
                           .arg(role.name, sharedWords(request, documents[hits.first().index]).join(u", "_s));
    }
    for (const search::Hit &hit : hits.mid(1, kAlternatives))
        route.alternatives.append(candidates[hit.index].name);
    if (role.duty == Duty::Builder)
        raiseForRisks(route, request, workflow);
    route.workflow = workflowFor(query, role, team);
    return route;
}

search::Document documentOf(const Role &role)
{
    return {QStringList{role.name, role.use, role.keywords}.join(u' '), role.title + u' ' + role.summary};
}

search::Document documentOf(const catalog::Skill &skill)
{
    // What it says to skip is left out, since those words would attract the very requests that it turns away.
    return {QStringList{skill.id, skill.use, skill.keywords}.join(u' '), skill.summary};
}

} // namespace muster::routing
