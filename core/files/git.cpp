#include "core/files/git.h"

#include "core/base/tr.h"

#include <QProcess>

namespace muster {

Result<QByteArray> runGit(const QString &folder, const QStringList &arguments, int worstStatus)
{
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
    if (!git.waitForFinished(-1))
        return fail(Tr::tr("cannot run git: %1").arg(git.errorString()), Error::System);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() > worstStatus)
        return fail(Tr::tr("git failed: %1").arg(QString::fromUtf8(git.readAllStandardError()).trimmed()),
                    Error::System);
    return git.readAllStandardOutput();
}

} // namespace muster
