#include "core/tickets/evidence/shellrun.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/platform.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStringDecoder>

namespace muster::tickets {
namespace {

constexpr int kStopCheckMilliseconds = 50;
constexpr int kKilledStatus = 128;

} // namespace

Result<ShellRun> runShell(const QString &command, const QString &folder, const RunControl &control,
                          const QProcessEnvironment &environment)
{
    static const QRegularExpression terminalCode(uR"(\x1b\[[0-9;?]*[A-Za-z]|\r)"_s);
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    platform::startTethered(process, command);
    if (!process.waitForStarted())
        return fail(Tr::tr("cannot run `%1` in %2: %3").arg(command, displayPath(folder), process.errorString()),
                    Error::System);

    ShellRun run;
    QStringDecoder decode(QStringConverter::Utf8);
    const QDeadlineTimer deadline(control.limit);
    for (bool isRunning = true; isRunning;) {
        process.waitForReadyRead(kStopCheckMilliseconds);
        isRunning = process.state() != QProcess::NotRunning;
        if (const QString text = QString(decode(process.readAll())).remove(terminalCode); !text.isEmpty()) {
            control.show(text);
            if (run.ending.size() > 2 * kMebibyte)
                run.ending = run.ending.right(kMebibyte);
            run.ending += text;
        }
        run.timedOut = run.timedOut || (isRunning && deadline.hasExpired());
        if (run.timedOut || control.stop.stop_requested())
            process.closeWriteChannel();
    }
    if (control.stop.stop_requested())
        return fail(Tr::tr("cancelled"), Error::Cancelled);
    run.exitCode = run.timedOut
                       ? kTimedOutStatus
                       : process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? kKilledStatus : 0);
    return run;
}

} // namespace muster::tickets
