#include "core/staffing/check/check.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/guard/health.h"
#include "core/guard/surfacecheck.h"
#include "core/project/layout.h"
#include "core/staffing/check/agentfile.h"
#include "core/staffing/check/agentrepair.h"
#include "core/staffing/check/instructions.h"
#include "core/staffing/check/lineup.h"
#include "core/staffing/check/skills.h"
#include "core/staffing/generation/staffing.h"

#include <QDir>

namespace muster::check {
namespace {

Problems checkSurfaceMap(const QString &root)
{
    const QDir folder(root);
    const auto unusable = [&](const Error &error) {
        return Problems{
            {Problem::Error, u"map-unreadable"_s, folder.filePath(surfaces::surfaceMapPath()), 0, error.message}};
    };
    const Result<std::optional<surfaces::SurfaceMap>> map = surfaces::loadSurfaceMap(root);
    if (!map)
        return unusable(map.error());
    if (!*map)
        return {};
    const Result<FileList> files = listFiles(root);
    if (!files)
        return unusable(files.error());

    Problems problems;
    for (const Problem &problem : guard::checkSurfaces(root, **map, *files).problems) {
        if (problem.severity == Problem::Error)
            problems.append({Problem::Error, problem.code.startsWith(u"map-") ? problem.code : u"map-"_s + problem.code,
                             folder.filePath(problem.path), problem.line, problem.message});
    }
    return problems;
}

/// Reads the file through the plan, which may have changed it already.
Result<> planAgentMending(Plan &plan, const QString &path)
{
    MUSTER_LET(text, plan.read(path));
    const std::optional<QString> mended = mendedAgentText(parseAgent(path, text.value_or(QString()).toUtf8()));
    return mended ? plan.write(path, *mended) : Result<>();
}

Problems checkAllButDescriptions(const Survey &survey)
{
    Problems problems = guard::checkSettings(survey.root) + checkInStep(survey);
    if (survey.team && survey.team->guard)
        problems += guard::checkInstallation(Project::at(survey.root));
    const bool hooksRun = std::ranges::none_of(problems, [&](const Problem &problem) {
        return problem.code == u"hooks-disabled" || problem.path == survey.root + u'/' + kSharedSettingsFile;
    });
    if (!survey.teamError.isEmpty())
        problems.append({Problem::Error, u"team-file"_s, survey.root + u'/' + kTeamFile, 0, survey.teamError});
    for (const Agent &agent : survey.agents)
        problems += checkAgentFile(agent);
    problems += checkNames(survey) + checkReviewers(survey, hooksRun);
    problems += checkDocuments(survey) + checkAgentsFile(survey.root);
    problems += checkSurfaceMap(survey.root) + checkSkills(survey.root);
    return problems;
}

} // namespace

Problems checkProject(const Survey &survey)
{
    // With many agents, each is about half of the work.
    const QList<Problems> halves =
        mapInParallel(QList{checkDescriptions, checkAllButDescriptions}, [&](auto check) { return check(survey); });
    Problems problems = halves[1] + halves[0];
    std::ranges::stable_sort(problems, {}, [](const Problem &p) { return std::tie(p.severity, p.path, p.line); });
    return problems;
}

Result<Plan> planFixes(const Survey &survey, const Problems &problems)
{
    const QString title = Tr::tr("Fix problems");
    const bool staffs = survey.team && std::ranges::count(problems, Problem::Remedy::StaffAgain, &Problem::remedy) > 0;
    MUSTER_LET(plan, staffs ? generation::planStaffing(survey.root, *survey.team, {.title = title})
                            : Result<Plan>(Plan(survey.root, title)));
    for (const Problem &problem : problems) {
        Result<> planned;
        if (problem.remedy == Problem::Remedy::MendAgent)
            planned = planAgentMending(plan, problem.path);
        else if (problem.remedy == Problem::Remedy::ImportAgentsFile)
            planned = planAgentsFileImport(plan, problem.path);
        // A file that cannot be written, such as a link out of the project, does not hold up the others.
        if (!planned)
            plan.addNotice(planned.error().message);
    }
    return plan;
}

} // namespace muster::check
