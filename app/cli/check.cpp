#include "core/staffing/check/check.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/guard/health.h"

#include <QDir>

namespace muster::cli {
namespace {

Json problemsToJson(const Problems &problems, const QString &root)
{
    Json list = Json::array();
    for (const Problem &problem : problems)
        list.push_back({{"severity", problem.severity == Problem::Error ? "error" : "warning"},
                        {"code", problem.code},
                        {"path", isInside(problem.path, root) ? problem.path.mid(root.size() + 1) : problem.path},
                        {"line", problem.line > 0 ? Json(problem.line) : Json()},
                        {"message", problem.message},
                        {"fixable", problem.remedy != Problem::Remedy::None}});
    return list;
}

Json healthToJson(const guard::Health &health)
{
    return {{"on", !health.problem}, {"last_ran", textOrNull(health.lastAlive.toUTC().toString(Qt::ISODate))}};
}

// In a compiler's form, which editors and CI turn into links.
void printProblems(const Problems &problems, const check::Survey &survey)
{
    const QString here = QDir::currentPath();
    for (const Problem &problem : problems) {
        const QString line = problem.line > 0 ? u':' + QString::number(problem.line) : QString();
        printLine(u"%1: %2: %3 [%4]"_s.arg(displayPath(problem.path, here) + line,
                                           problem.severity == Problem::Error ? u"error"_s : u"warning"_s,
                                           problem.message, problem.code));
    }
    if (problems.isEmpty())
        return printLine(Tr::tr("No problems in %n agent file(s).", nullptr, int(survey.agents.size())));

    printLine(u'\n' + tally(problems) + u'.');
    if (const int fixable = countFixable(problems); fixable > 0)
        printLine(Tr::tr("muster check --fix mends %n of them.", nullptr, fixable));
}

Result<Exit> runCheck(const Invocation &invocation)
{
    check::Survey survey = check::Survey::of(invocation.project.teamRoot());
    Problems problems = check::checkProject(survey);
    std::optional<Plan> fixes;
    if (invocation.has(u"fix"_s)) {
        MUSTER_LET(plan, carryOut(invocation, [&] { return check::planFixes(survey, problems); }));
        if (plan.writesAnything() && !invocation.dryRun()) {
            survey = check::Survey::of(invocation.project.teamRoot());
            problems = check::checkProject(survey);
        }
        fixes = plan;
    }
    const auto health =
        survey.team && survey.team->guard ? std::optional(guard::Health::of(invocation.project)) : std::nullopt;
    const Json json = {{"problems", problemsToJson(problems, survey.root)},
                       {"guard", health ? healthToJson(*health) : Json()}};
    if (fixes)
        MUSTER_TRY(reportPlan(*fixes, invocation, {}, json));
    else if (invocation.json())
        printJson(json);
    if (!invocation.json()) {
        printProblems(problems, survey);
        if (health && !health->problem)
            printLine(health->summary());
    }
    return countErrors(problems) > 0 ? Negative : Fine;
}

} // namespace

Command checkCommand()
{
    return {.name = u"check"_s,
            .help = Tr::tr("Find what Claude Code will not load, and what will not bind"),
            .options = {{u"fix"_s, {}, Tr::tr("Mend what is mechanical")}},
            .run = runCheck};
}

} // namespace muster::cli
