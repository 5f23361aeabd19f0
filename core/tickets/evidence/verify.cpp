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

Result<Verification> runSuite(const Project &project, const Ticket &ticket, const Checkout &code, const Package &suite,
                              const RunControl &control)
{
    MUSTER_TRY(checkStaysInside(code.root, suite.path));
    const QString folder = QDir::cleanPath(code.path(suite.path));
    control.show(folder == project.root() ? u"$ %1\n"_s.arg(suite.testCommand)
                                          : u"%1$ %2\n"_s.arg(displayPath(folder, project.root()), suite.testCommand));
    MUSTER_LET(run, runShell(suite.testCommand, folder, control));
    Verification verification{{suite.testCommand, run.exitCode, run.timedOut}};
    if (!run.ending.isEmpty() && !run.ending.endsWith(u'\n'))
        control.show(u"\n"_s);
    if (run.exitCode == 0)
        return verification;

    control.show(Tr::tr("Running them again, in a copy without this ticket's change…") + u'\n');
    const Result<bool> failsAnyway = failsWithoutChange(project, ticket, code, suite, run, control);
    if (failsAnyway)
        verification.outcome.failsWithoutChange = *failsAnyway;
    else if (failsAnyway.error().code == Error::Cancelled)
        return fail(failsAnyway.error());
    else
        verification.remark = failsAnyway.error().message;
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
    MUSTER_TRY(recordCheck(project, ticket.slug, check));
    return worst;
}

QString describe(const Verification &verification)
{
    const TestOutcome &tests = verification.outcome;
    if (tests.passed())
        return Tr::tr("The tests pass.");
    const QString failure = tests.timedOut ? Tr::tr("The tests ran past the time limit, and were stopped.")
                                           : Tr::tr("The tests fail, with exit status %1.").arg(tests.exitCode);
    if (!tests.failsWithoutChange)
        return failure + u' ' + Tr::tr("Whether the change is the cause is not known: %1").arg(verification.remark);
    return failure + u' '
           + (*tests.failsWithoutChange
                  ? Tr::tr("They fail without this ticket's change too, so the reviewer and you have to judge.")
                  : Tr::tr("They pass without this ticket's change."));
}

} // namespace muster::tickets
