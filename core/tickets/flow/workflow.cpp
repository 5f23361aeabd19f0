#include "core/tickets/flow/workflow.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/markdown/markedblock.h"
#include "core/markdown/words.h"
#include "core/project/fileclass.h"
#include "core/team/teamblock.h"
#include "core/team/teamfile.h"

namespace muster::tickets {
namespace {

constexpr int kMostFilesForMid = 3;

bool teamBlockDeniesTests(const QString &root)
{
    return std::ranges::any_of(std::array{u"/CLAUDE.md"_s, u"/.claude/CLAUDE.md"_s}, [&](const QString &file) {
        // A file that cannot be read denies nothing, and `muster check` names it.
        const Result<QString> text = readText(root + file);
        const QString denial = u"- No test suite"_s;
        const auto block = text && text->contains(denial) ? markdown::findBlock(*text, kTeamBlock) : std::nullopt;
        return block && *block && (*block)->content.contains(denial);
    });
}

bool opensLikeChore(const Words &words)
{
    const bool fixesTypo =
        words.startsWith({u"fix", u"correct"}) && words.contains({u"typo", u"typos", u"misspelling"});
    return fixesTypo
           || words.startsWith({u"rename", u"reformat", u"typo", u"bump", u"remove unused imports",
                                u"delete unused imports", u"chore"});
}

// A chore skips tests and review, so any sign of new behaviour, or of a fault, rules it out.
bool readsLikeChore(const Spec &spec)
{
    const Words title(spec.title);
    const Words what(spec.textOf(Part::What));
    const auto addsBehaviour = [](const Words &words) {
        return words.affirms({u"add", u"adds", u"implement", u"support", u"migrate", u"migration", u"rewrite",
                              u"tolerant", u"fails", u"raises", u"throws", u"crashes", u"loses", u"breaks", u"bug"});
    };
    return (opensLikeChore(title) || opensLikeChore(what)) && !addsBehaviour(title) && !addsBehaviour(what);
}

bool leavesDecisionOpen(const Spec &spec)
{
    return Words(spec.textOf(Part::What) + u'\n' + spec.textOf(Part::Notes))
        .affirms({u"open question", u"undecided", u"decide whether"});
}

std::pair<Level, QString> levelFor(const Spec &spec, const Workflow &workflow, bool chore)
{
    if (spec.routing.level)
        return {*spec.routing.level, Tr::tr("The spec's Routing sets the level.")};
    if (!workflow.hasTests() && !(chore && touchesOnlyDocuments(spec)))
        return {Level::Senior, Tr::tr("The project has no test suite, so changes are built at senior level.")};
    if (chore)
        return {Level::Junior, Tr::tr("It is a mechanical chore.")};
    if (const std::optional<Assignee> named = workflow.member(spec.routing.role); named && named->level)
        return {*named->level, Tr::tr("The spec's Routing names %1.").arg(named->role)};
    if (spec.files.size() > kMostFilesForMid)
        return {Level::Senior, Tr::tr("It touches %n file(s), and is not a rename.", nullptr, int(spec.files.size()))};
    if (leavesDecisionOpen(spec))
        return {Level::Senior, Tr::tr("The spec leaves a decision open.")};
    if (spec.files.isEmpty())
        return {Level::Mid, Tr::tr("It names no files yet, and nothing calls for another level.")};
    return {Level::Mid, Tr::tr("It is a defined change in up to three files.")};
}

} // namespace

Result<Workflow> Workflow::load(const Project &project)
{
    MUSTER_LET(team, loadTeam(project.teamRoot()));
    Workflow workflow(team.value_or(Team()));
    if (!team) {
        workflow.m_hasTests = !teamBlockDeniesTests(project.rootHolding(u"CLAUDE.md"_s));
        workflow.m_knowsEveryRole = false;
    }
    return workflow;
}

Workflow::Workflow(const Team &team)
    : m_roster(team)
    , m_lead(m_roster.lead())
    , m_names(m_roster.names())
    , m_hasTests(!team.testCommand.isEmpty())
    , m_usesBriefs(team.follows(u"packets"_s))
{
    for (const Role &rung : m_roster.ladder())
        m_ladder.append({rung.name, rung.level});
    for (const Duty duty : {Duty::Tester, Duty::Reviewer, Duty::Scout, Duty::Manager}) {
        if (const std::optional<Role> holder = m_roster.find(m_roster.seat(duty)))
            m_seats.insert(duty, {holder->name, holder->level});
    }
    if (hasSeat(Duty::Reviewer))
        m_reviewers.append(seat(Duty::Reviewer));
    for (const Role &role : m_roster.projectRoles()) {
        if (role.duty == Duty::Reviewer && role.name != seat(Duty::Reviewer).role)
            m_reviewers.append({role.name, role.level});
    }
}

std::optional<Assignee> Workflow::member(const QString &name) const
{
    if (name == m_lead)
        return lead();
    for (const QList<Assignee> *group : {&m_ladder, &m_reviewers}) {
        if (const auto found = std::ranges::find(*group, name, &Assignee::role); found != group->end())
            return *found;
    }
    if (!m_names.contains(name))
        return std::nullopt;
    return Assignee{name, m_roster.find(name)->level};
}

Assignee Workflow::builderAt(Level level) const
{
    const auto rung = std::ranges::find_if(m_ladder, [level](const Assignee &each) { return each.level >= level; });
    return rung != m_ladder.end() ? *rung : m_ladder.value(m_ladder.size() - 1, lead());
}

int Workflow::heightOf(const Assignee &builder) const
{
    if (!builder.level)
        return int(m_ladder.size());
    if (const qsizetype own = m_ladder.indexOf(builder); own >= 0)
        return int(own);
    // A project role stands beside the lowest rung of its level, or failing that the highest below it.
    const auto below =
        std::ranges::count_if(m_ladder, [&](const Assignee &rung) { return rung.level < builder.level; });
    return int(below < m_ladder.size() && m_ladder[below].level == builder.level ? below : below - 1);
}

Assignee Workflow::above(const Assignee &builder) const
{
    return m_ladder.value(heightOf(builder) + 1, lead());
}

bool touchesOnlyDocuments(const Spec &spec)
{
    static const FileClass prose(u"prose"_s);
    return !spec.files.isEmpty() && std::ranges::all_of(spec.files, [](const QString &path) {
        const bool isInDocs = isInside(path, u"docs"_s) || isInside(path, u"doc"_s);
        const QString ending = path.section(u'/', -1).section(u'.', 1).section(u'.', -1);
        return prose.holds(path) || (isInDocs && Words(ending).is({u"", u"txt", u"png", u"svg", u"jpg", u"gif"}));
    });
}

Suggestion suggestLevel(const Spec &spec, const Workflow &workflow)
{
    const Routing &routing = spec.routing;
    const std::optional<Assignee> named = workflow.member(routing.role);
    const bool aboveChores = routing.level > Level::Junior || (named && named->level > Level::Junior);

    Suggestion suggestion;
    suggestion.chore = routing.chore ? *routing.chore : !aboveChores && readsLikeChore(spec);
    suggestion.attempts = routing.attempts > 0 ? routing.attempts : kDefaultAttempts;
    std::tie(suggestion.level, suggestion.reason) = levelFor(spec, workflow, suggestion.chore);
    if (named || (!routing.role.isEmpty() && !workflow.knowsEveryRole())) {
        suggestion.role = routing.role;
    } else {
        const Assignee rung = workflow.builderAt(suggestion.level);
        suggestion.role = rung.role;
        // On a short ladder the top rung is started with a larger model, never a smaller one than its own.
        suggestion.level = std::max(suggestion.level, rung.level.value_or(suggestion.level));
    }
    return suggestion;
}

} // namespace muster::tickets
