#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/parser.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/files/platform.h"
#include "core/project/apply.h"

#include <QCoreApplication>

namespace muster::cli {
namespace {

Result<Exit> runCommandLine(const QStringList &words)
{
    MUSTER_LET(parsed, parseCommandLine(rootCommand(), words));
    if (parsed.invocation.has(u"help"_s)) {
        printLine(helpText(parsed.command, parsed.path));
        return Fine;
    }
    MUSTER_TRY(recoverInterruptedPlan(parsed.invocation.project));
    MUSTER_LET(status, parsed.command.run(parsed.invocation));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail(Tr::tr("cannot write the output: %1").arg(qt_error_string()), Error::System);
    return status;
}

} // namespace
} // namespace muster::cli

int main(int argc, char *argv[])
{
    using namespace muster;
    platform::surviveFileSizeLimit();
    // The hook runs before every tool call of every agent, so it skips all that a person's command sets up.
    if (argc == 2 && std::string_view(argv[1]) == "hook" && !platform::isTerminal(stdin))
        return cli::runHook();

    platform::exitOnInterrupt(cli::Negative, "\nmuster: aborted\n");
    // Newer Qt warns that it has switched to UTF-8 in the C locale, which is how scripts often run.
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);

    // Scripts and agents read English whatever the locale; only a person at a terminal gets a translation.
    const bool forPerson = platform::isTerminal(stdout) && !QCoreApplication::arguments().contains(u"--json");
    installLanguage(forPerson ? QString() : kSourceLanguage);

    const Result<cli::Exit> status = cli::runCommandLine(QCoreApplication::arguments().mid(1));
    return status ? *status : cli::reportError(status.error());
}
