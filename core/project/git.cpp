#include "core/project/git.h"

#include "core/base/tr.h"

#include <QProcess>

namespace muster {

Result<QByteArray> runGit(const QString &folder, const QStringList &arguments, int worstStatus,
                          const std::stop_token &stop)
{
    constexpr int kStopCheckMilliseconds = 20;
    const QStringList harmless = {u"-C"_s,
                                  folder,
                                  u"--no-optional-locks"_s,
                                  u"-c"_s,
                                  u"core.fsmonitor=false"_s,
                                  u"-c"_s,
                                  u"core.hooksPath=/dev/null"_s};
    QProcess git;
    git.setStandardInputFile(QProcess::nullDevice());
    git.start(u"git"_s, harmless + arguments);
    while (!git.waitForFinished(kStopCheckMilliseconds) && git.state() != QProcess::NotRunning) {
        if (stop.stop_requested())
            git.kill();
    }
    if (stop.stop_requested())
        return fail(Tr::tr("cancelled"), Error::Cancelled);
    if (git.error() == QProcess::FailedToStart)
        return fail(Tr::tr("cannot run git: %1").arg(git.errorString()), Error::System);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() > worstStatus)
        return fail(Tr::tr("git failed: %1").arg(QString::fromUtf8(git.readAllStandardError()).trimmed()),
                    Error::System);
    return git.readAllStandardOutput();
}

} // namespace muster
