#include "app/cli/commands.h"
#include "app/cli/interview.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/project/apply.h"
#include "core/staffing/generation/staffing.h"
#include "core/team/roster.h"
#include "core/team/teamfile.h"

namespace muster::cli {
namespace {

Exit listKinds(const Invocation &invocation)
{
    Json kinds = Json::array();
    for (const catalog::Kind &kind : catalog::kinds())
        kinds.push_back({{"name", kind.name}, {"summary", kind.summary}, {"roles", kind.roles}});
    invocation.json() ? printJson({{"kinds", kinds}}) : print(kindsText());
    return Fine;
}

Result<Team> teamFromAnswers(const StartingPoint &start, const QString &file)
{
    MUSTER_LET(answers, readJsonInput(file));
    QStringList warnings;
    Result<Team> team = applyAnswers(start.team, answers, &warnings);
    if (!team)
        return failAt(file, team.error());
    for (const QString &warning : std::as_const(warnings))
        warn(file + u": "_s + warning);
    if (team->testCommand.isEmpty() && !start.facts.testCommand.isEmpty() && !answers.contains("test_command"))
        warn(Tr::tr("the saved answers say that there is no test suite, but `%1` looks like one; set \"test_command\"")
                 .arg(start.facts.testCommand));
    return team;
}

QString filesHeading(const Team &team)
{
    const Roster roster(team);
    QStringList names;
    for (const Role &role : roster.projectRoles() + roster.bench()) {
        if (roster.livesInProject(role))
            names.append(role.name);
    }
    return Tr::tr("Files for %1 (%2):").arg(team.name.simplified(), names.join(u", "_s));
}

Result<Exit> reportStaffed(const Plan &plan, const Team &team, const Invocation &invocation)
{
    const QString heading =
        invocation.dryRun() ? filesHeading(team) : Tr::tr("Staffed %1:").arg(team.name.simplified());
    MUSTER_TRY(reportPlan(plan, invocation, heading));
    if (invocation.json() || invocation.dryRun())
        return Fine;
    if (team.sharesBench() && !generation::isUserBenchInstalled())
        printLine(Tr::tr("The bench is not installed yet: run muster init."));
    printLine(
        Tr::tr("Start a new Claude Code session to load the team. muster show lists it; muster undo takes this back."));
    return Fine;
}

// Asked only of a person: one more question would shift the answers of a script.
void offerBench(Questions &questions, Team &team, generation::StaffingOptions &options)
{
    if (!team.sharesBench() || !platform::isTerminal(stdin) || generation::isUserBenchInstalled())
        return;
    options.installBench = questions.confirm(
        Tr::tr("The bench is missing. Install it in %1, for all your projects?").arg(displayPath(claudeConfigDir())),
        true);
    if (!options.installBench && questions.confirm(Tr::tr("Put it in this project instead?"), true))
        team.bench = Team::Bench::Project;
}

Result<Exit> confirmAndStaff(Questions &questions, const Team &team, const generation::StaffingOptions &options,
                             Invocation invocation)
{
    while (true) {
        MUSTER_LET(plan, generation::planStaffing(invocation.project.teamRoot(), team, options));
        questions.say(u'\n' + filesHeading(team));
        questions.say(planText(plan, false, invocation.has(u"diff"_s)).chopped(1));
        if (!questions.confirm(Tr::tr("Write these files?"), true) || questions.inputEnded())
            return decline(Tr::tr("aborted; nothing written"));

        const Result<> applied = applyPlan(plan);
        if (applied) {
            invocation.options.remove(u"diff"_s);
            return reportStaffed(plan, team, invocation);
        }
        if (applied.error().code != Error::Conflict)
            return fail(applied.error());
        questions.say(Tr::tr("%1, so here is the plan again.").arg(applied.error().message));
    }
}

Result<Exit> runStaff(const Invocation &invocation)
{
    if (invocation.has(u"version"_s)) {
        printLine(u"muster " MUSTER_VERSION ""_s);
        return Fine;
    }
    if (invocation.has(u"kinds"_s))
        return listKinds(invocation);

    MUSTER_LET(start, findStartingPoint(invocation.project.teamRoot()));
    if (invocation.has(u"preset"_s)) {
        MUSTER_LET(withPreset, applyAnswers(start.team, {{"preset", invocation.value(u"preset"_s)}}));
        start.team = withPreset;
    }
    Questions questions(invocation.json());
    const bool asks = !invocation.has(u"answers"_s);
    MUSTER_LET(team, asks ? interview(questions, start) : teamFromAnswers(start, invocation.value(u"answers"_s)));
    if (team.sharesBench() && Roster(team).projectRoles().isEmpty() && start.source != StartingPoint::Saved)
        return decline(Tr::tr("no roles chosen, nothing to do"));

    generation::StaffingOptions options{.force = invocation.force(), .files = start.facts.files};
    if (asks)
        offerBench(questions, team, options);
    if (asks && !invocation.dryRun())
        return confirmAndStaff(questions, team, options, invocation);

    MUSTER_LET(plan, carryOut(invocation,
                              [&] { return generation::planStaffing(invocation.project.teamRoot(), team, options); }));
    return reportStaffed(plan, team, invocation);
}

} // namespace

Command staffCommand()
{
    return {
        .name = u"muster"_s,
        .help = Tr::tr("Staffs a project with a team of Claude Code subagents and runs their tickets.\n"
                       "Without a command, it asks a few questions and staffs this project."),
        .options = {{u"preset"_s, u"NAME"_s, Tr::tr("How the team works: %1").arg(catalog::presetIds().join(u", "_s))},
                    {u"kinds"_s, {}, Tr::tr("List the kinds of project and their roles")},
                    {u"version"_s, {}, Tr::tr("Show the version")}},
        .run = runStaff};
}

} // namespace muster::cli
