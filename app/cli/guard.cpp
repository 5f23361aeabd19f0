#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/guard/diff.h"
#include "core/guard/surfacecheck.h"

namespace muster::cli {
namespace {

constexpr qsizetype kDenialsShown = 50;

void printFine(const QString &message)
{
    printLine(u"  ok  "_s + message);
}

void printToError(const QString &line)
{
    std::fflush(stdout);
    print(line + u'\n', stderr);
}

QString surfaceProblemText(const Problem &problem)
{
    const QString place = problem.line > 0 ? u"%1:%2"_s.arg(problem.path, QString::number(problem.line)) : problem.path;
    return u"%1: %2 (%3)"_s.arg(problem.code, problem.message, place);
}

Json surfaceReportToJson(const guard::SurfaceReport &report)
{
    Json problems = Json::array();
    for (const Problem &problem : report.problems)
        problems.push_back({{"severity", problem.severity == Problem::Error ? "error" : "note"},
                            {"code", problem.code},
                            {"path", problem.path},
                            {"line", problem.line > 0 ? Json(problem.line) : Json()},
                            {"message", problem.message},
                            {"files", problem.files}});
    Json surfaces = Json::object();
    for (const auto &[owner, count] : report.fileCounts.asKeyValueRange())
        surfaces[owner.toStdString()] = count;
    return {{"passed", report.failures() == 0}, {"problems", problems}, {"surfaces", surfaces}};
}

void printSurfaceReport(const guard::SurfaceReport &report)
{
    for (const auto &[owner, count] : report.fileCounts.asKeyValueRange())
        printFine(Tr::tr("%1 owns %n file(s)", nullptr, count).arg(owner));
    for (const Problem &note : report.problems.mid(report.failures()))
        printFine(surfaceProblemText(note));
    if (report.failures() == 0)
        return printLine(Tr::tr("Agent surfaces passed."));
    printToError(Tr::tr("Agent surfaces FAILED — %n problem(s):", nullptr, int(report.failures())));
    for (const Problem &failure : report.problems.first(report.failures()))
        printToError(u"  ✗ "_s + surfaceProblemText(failure));
}

Result<Exit> runGuardCheck(const Invocation &invocation)
{
    MUSTER_LET(map, surfaces::loadSurfaceMap(invocation.project.teamRoot()));
    if (!map)
        return fail(
            Tr::tr("there is no map at %1; the \"surfaces\" preset writes one").arg(surfaces::surfaceMapPath()));
    MUSTER_LET(files, listFiles(invocation.project.root()));
    const guard::SurfaceReport report = guard::checkSurfaces(invocation.project.teamRoot(), *map, files);
    if (invocation.json())
        printJson(surfaceReportToJson(report));
    else
        printSurfaceReport(report);
    return report.failures() == 0 ? Fine : Negative;
}

QString violationHeading(const guard::Violation &violation, bool hasMap)
{
    if (!hasMap || (violation.rule != guard::Rule::Surface && violation.rule != guard::Rule::Duty))
        return guard::labelOf(violation.rule) + u':';
    return Tr::tr("belongs to %1 — HANDOFF:")
        .arg(violation.owners.isEmpty() ? Tr::tr("(unowned)") : violation.owners.join(u" + "_s));
}

void printDiffReport(const guard::DiffReport &report, const QString &role)
{
    if (report.violations.isEmpty()) {
        printFine(report.changed.isEmpty()
                      ? Tr::tr("Nothing has changed.")
                      : Tr::tr("%n changed file(s), all within the limits of %1.", nullptr, int(report.changed.size()))
                            .arg(role));
        if (!report.gate.isEmpty() && !report.changed.isEmpty())
            printLine(u"  !!  "_s
                      + Tr::tr("The authority of %1 is \"%2\": get a decision before you commit this.")
                            .arg(role, report.gate));
        return;
    }
    QMap<QString, QStringList> groups;
    for (const guard::Violation &violation : report.violations)
        groups[violationHeading(violation, report.hasMap)].append(violation.path);
    printToError(Tr::tr("agents:diff FAILED — %n changed file(s) outside the limits of %1:", nullptr,
                        int(report.violations.size()))
                     .arg(role));
    for (const auto &[heading, paths] : groups.asKeyValueRange())
        printToError(u"\n  → "_s + (QStringList{heading} + paths).join(u"\n      "_s));
}

Result<Exit> runGuardDiff(const Invocation &invocation)
{
    const guard::DiffQuery query{invocation.arguments[0], invocation.value(u"ticket"_s), invocation.value(u"base"_s)};
    MUSTER_LET(report, guard::checkDiff(invocation.project, query));
    if (invocation.json()) {
        Json violations = Json::array();
        for (const guard::Violation &violation : std::as_const(report.violations))
            violations.push_back(
                {{"path", violation.path}, {"rule", nameOf(violation.rule)}, {"owners", violation.owners}});
        printJson({{"role", query.role},
                   {"passed", violations.empty()},
                   {"changed", report.changed},
                   {"violations", violations},
                   {"gate", textOrNull(report.gate)}});
    } else {
        printDiffReport(report, query.role);
    }
    return report.violations.isEmpty() ? Fine : Negative;
}

Result<Exit> runGuardLog(const Invocation &invocation)
{
    MUSTER_LET(entries, guard::readDenials(invocation.project));
    if (invocation.json()) {
        Json denials = Json::array();
        for (const guard::LoggedDenial &entry : std::as_const(entries))
            denials.push_back({{"time", entry.time.toUTC().toString(Qt::ISODate)},
                               {"rule", nameOf(entry.denial.rule)},
                               {"agent", textOrNull(entry.agent)},
                               {"tool", textOrNull(entry.tool)},
                               {"ticket", textOrNull(entry.ticket)},
                               {"subject", entry.denial.subject},
                               {"reason", entry.denial.reason}});
        printJson({{"denials", denials}});
        return Fine;
    }
    QList<QStringList> rows;
    for (const guard::LoggedDenial &entry : entries.mid(0, kDenialsShown))
        rows.prepend({entry.time.toString(u"yyyy-MM-dd HH:mm"_s), entry.agent.isEmpty() ? u"-"_s : entry.agent,
                      guard::labelOf(entry.denial.rule), entry.denial.subject.simplified(), entry.ticket});
    rows.prepend({Tr::tr("time"), Tr::tr("agent"), Tr::tr("rule"), Tr::tr("subject"), Tr::tr("ticket")});
    print(entries.isEmpty() ? Tr::tr("The guard has refused nothing here.") + u'\n' : tableText(rows));
    if (entries.size() > kDenialsShown)
        printLine(Tr::tr("--json also lists %n earlier denial(s).", nullptr, int(entries.size() - kDenialsShown)));
    return Fine;
}

} // namespace

Command guardCommand()
{
    return {.name = u"guard"_s,
            .help = Tr::tr("Check the surface map or a role's changes, and see what the guard refused"),
            .subcommands = {
                {.name = u"check"_s,
                 .help = Tr::tr("Check that the surface map gives every file one owner"),
                 .run = runGuardCheck},
                {.name = u"diff"_s,
                 .arguments = {u"ROLE"_s},
                 .help = Tr::tr("Check that the changes in git are within a role's limits"),
                 .options = {{u"ticket"_s, u"SLUG"_s, Tr::tr("Also check them against the Files of this ticket")},
                             {u"base"_s, u"REF"_s, Tr::tr("Also check the commits since this one")}},
                 .run = runGuardDiff},
                {.name = u"log"_s, .help = Tr::tr("List what the guard refused"), .run = runGuardLog}}};
}

} // namespace muster::cli
