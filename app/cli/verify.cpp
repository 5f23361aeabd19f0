#include "core/tickets/evidence/verify.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"
#include "core/files/platform.h"

namespace muster::cli {
namespace {

Result<Exit> listSuites(const Invocation &invocation, const tickets::Ticket &ticket)
{
    MUSTER_LET(suites, suitesFor(invocation.project, ticket));
    Json commands = Json::array();
    for (const Package &suite : std::as_const(suites)) {
        const QString folder = suite.path.isEmpty() ? u"."_s : suite.path;
        commands.push_back({{"path", folder}, {"command", suite.testCommand}});
        if (!invocation.json())
            printLine(Tr::tr("Would run in %1: %2").arg(folder, suite.testCommand));
    }
    if (invocation.json())
        printJson({{"commands", commands}});
    return Fine;
}

Result<Exit> runVerify(const Invocation &invocation)
{
    const std::stop_source stop;
    tickets::RunControl control{.stop = stop.get_token()};
    if (invocation.has(u"timeout"_s))
        control.limit = std::chrono::seconds(invocation.value(u"timeout"_s).toInt());
    if (control.limit.count() <= 0)
        return fail(Tr::tr("--timeout takes a number of seconds, 1 or more"));
    MUSTER_LET(ticket, ticketOf(invocation));
    if (invocation.dryRun())
        return listSuites(invocation, ticket);

    control.show = [stream = invocation.json() ? stderr : stdout](const QString &text) {
        print(text, stream);
        std::fflush(stream);
    };
    platform::stopOnInterrupt(stop);
    const Result<tickets::Verification> verification = verify(invocation.project, ticket, control);
    if (!verification)
        return verification.error().code == Error::Cancelled ? decline(Tr::tr("cancelled; nothing was recorded"))
                                                             : Result<Exit>(fail(verification.error()));
    const tickets::TestOutcome &tests = verification->outcome;
    if (invocation.json())
        printJson({{"passed", tests.passed()},
                   {"exit_code", tests.exitCode},
                   {"fails_without_change", tests.failsWithoutChange ? Json(*tests.failsWithoutChange) : Json()},
                   {"timed_out", tests.timedOut},
                   {"command", tests.command}});
    else
        printLine(u"%1: %2"_s.arg(ticket.slug, describe(*verification)));
    return tests.passed() ? Fine : Negative;
}

} // namespace

Command verifyCommand()
{
    return {.name = u"verify"_s,
            .arguments = {u"SLUG"_s},
            .help = Tr::tr("Run the team's tests where a ticket's code is, and record the result"),
            .options = {{u"timeout"_s, u"SECONDS"_s,
                         Tr::tr("Stop each test command after this long; half an hour by default")}},
            .run = runVerify};
}

} // namespace muster::cli
