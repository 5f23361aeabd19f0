#include "core/tickets/evidence/verify.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/team/teamfile.h"
#include "core/tickets/evidence/baseline.h"
#include "core/tickets/evidence/record.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

#include <QDir>

namespace muster::tickets {
namespace {

constexpr int kNotFoundStatus = 127;

// Node looks for packages in the folders above, so a worktree inside the project would be tested with home's code.
Result<> checkHasOwnPackages(const Project &project, const Checkout &code)
{
    const QString name = u"node_modules"_s;
    if (code == project.home() || !isInside(code.root, project.home().top) || QFileInfo::exists(code.path(name)))
        return {};
    QFileInfoList entries = QDir(project.home().path(name)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo &scope : QDir(project.home().path(name)).entryInfoList({u"@*"_s}, QDir::Dirs))
        entries += QDir(scope.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    const auto leadsHome = [&](const QFileInfo &entry) {
        return entry.isSymLink() && isInside(entry.canonicalFilePath(), project.home().root)
               && !entry.canonicalFilePath().contains(name);
    };
    if (std::ranges::none_of(entries, leadsHome))
        return {};
    return fail(
        Tr::tr("%1 has no %2, so its tests would load the packages of the main checkout. Install them there first.")
            .arg(displayPath(code.root), name));
}

Result<Verification> runSuite(const Project &project, const Ticket &ticket, const Checkout &code, const Package &suite,
                              const RunControl &control)
{
    MUSTER_TRY(checkStaysInside(code.root, suite.path));
    const QString folder = QDir::cleanPath(code.path(suite.path));
    control.show(folder == project.root() ? u"$ %1\n"_s.arg(suite.testCommand)
                                          : u"%1$ %2\n"_s.arg(displayPath(folder, project.root()), suite.testCommand));
    MUSTER_LET(run,
               runShell(suite.testCommand, folder, control,
                        code == project.home() ? QProcessEnvironment::systemEnvironment() : environmentIn(folder)));
    Verification verification{{suite.testCommand, run.exitCode, run.timedOut}};
    if (!run.ending.isEmpty() && !run.ending.endsWith(u'\n'))
        control.show(u"\n"_s);
    if (run.exitCode == 0)
        return verification;

    control.show(Tr::tr("Running them again, in a copy without this ticket's change…") + u'\n');
    const Result<Baseline> baseline = runBaseline(project, ticket, code, suite, run, control);
    if (!baseline && baseline.error().code == Error::Cancelled)
        return fail(baseline.error());
    if (!baseline) {
        verification.remark = Tr::tr("Whether the change is the cause is not known: %1").arg(baseline.error().message);
        return verification;
    }
    verification.outcome.failsWithoutChange = baseline->fails;
    verification.remark =
        baseline->fails ? Tr::tr("They fail without this ticket's change too, so the reviewer and you have to judge.")
                        : Tr::tr("They pass without this ticket's change.");
    if (baseline->newComplaints > 0)
        verification.remark +=
            u' ' + Tr::tr("Lines about a failure that come only with the change: %1.").arg(baseline->newComplaints);
    return verification;
}

} // namespace

Result<QList<Package>> suitesFor(const Project &project, const Ticket &ticket)
{
    MUSTER_LET(team, loadTeam(project.teamRoot()));
    if (!team || team->testCommand.isEmpty())
        return fail(
            Tr::tr("the team has no test command; staff the project, or set \"test_command\" in %1").arg(kTeamFile),
            Error::NotFound);
    QList<Package> suites;
    const auto add = [&](const Package &suite) {
        if (!suites.contains(suite))
            suites.append(suite);
    };
    for (const QString &entry : entriesOfCode(project, ticket)) {
        Package home{{}, team->testCommand};
        for (const Package &package : std::as_const(team->packages)) {
            const QString path = QDir::cleanPath(package.path);
            if (package.testCommand.isEmpty() || path == u".")
                continue;
            if (isInside(entry, path) && package.path.size() > home.path.size())
                home = package;
            else if (!isInside(entry, path) && overlap(entry, path + u'/'))
                add(package);
        }
        add(home);
    }
    return suites.isEmpty() ? QList<Package>{{{}, team->testCommand}} : suites;
}

Result<Verification> verify(const Project &project, const Ticket &ticket, const RunControl &control)
{
    MUSTER_LET(suites, suitesFor(project, ticket));
    const Checkout code = checkoutOfCode(project, ticket);
    MUSTER_TRY(checkHasOwnPackages(project, code));
    // Before the run, so that what is edited meanwhile does not count as tested.
    MUSTER_LET(check, observe({.event = Check::Tested, .role = u"muster"_s}, project, ticket, code));
    Verification worst;
    QStringList commands;
    for (const Package &suite : std::as_const(suites)) {
        MUSTER_LET(verification, runSuite(project, ticket, code, suite, control));
        commands.append(suite.testCommand);
        if (worst.outcome.passed() || verification.outcome.isFailure())
            worst = verification;
        if (worst.outcome.isFailure())
            break;
    }
    if (worst.outcome.passed())
        worst.outcome.command = commands.join(u" && "_s);
    check.tests = worst.outcome;
    if (!ticket.logRow)
        MUSTER_TRY(recordCheck(project, ticket.slug, check));
    return worst;
}

QString describe(const Verification &verification)
{
    const TestOutcome &tests = verification.outcome;
    if (tests.passed())
        return Tr::tr("The tests pass.");
    const QString failure =
        tests.timedOut ? Tr::tr("The tests ran past the time limit, which can be raised, and were stopped.")
        : tests.exitCode == kNotFoundStatus
            ? Tr::tr("The test command, or a program that it runs, was not found (exit status 127).")
            : Tr::tr("The tests fail, with exit status %1.").arg(tests.exitCode);
    return failure + u' ' + verification.remark;
}

} // namespace muster::tickets
