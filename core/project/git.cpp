#include "core/project/git.h"

#include "core/base/tr.h"

#include <QProcess>

namespace muster {
namespace {

constexpr int kStopCheckMilliseconds = 20;

using GitSettings = QList<std::pair<QString, QString>>;

QProcessEnvironment environmentWith(GitSettings settings)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Git sets its variables for hooks and aliases. All that stay are about where git and the user's settings are.
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"GIT_") && !name.startsWith(u"GIT_CONFIG_") && name != u"GIT_EXEC_PATH")
            environment.remove(name);
    }
    environment.remove(u"GIT_CONFIG_PARAMETERS"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);

    settings += {{u"core.fsmonitor"_s, u"false"_s}, {u"core.hooksPath"_s, u"/dev/null"_s}};
    int count = environment.value(u"GIT_CONFIG_COUNT"_s).toInt();
    for (const auto &[key, value] : std::as_const(settings)) {
        environment.insert(u"GIT_CONFIG_KEY_%1"_s.arg(count), key);
        environment.insert(u"GIT_CONFIG_VALUE_%1"_s.arg(count++), value);
    }
    environment.insert(u"GIT_CONFIG_COUNT"_s, QString::number(count));
    return environment;
}

Result<QByteArray> runGitWith(const GitSettings &settings, const QString &folder, const QStringList &arguments,
                              int worstStatus, const std::stop_token &stop, const QByteArray &input = {})
{
    QProcess git;
    git.setProcessEnvironment(environmentWith(settings));
    git.start(u"git"_s, QStringList{u"-C"_s, folder, u"--no-optional-locks"_s, u"--literal-pathspecs"_s} + arguments);
    git.write(input);
    git.closeWriteChannel();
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

} // namespace

Result<QByteArray> runGit(const QString &folder, const QStringList &arguments, int worstStatus,
                          const std::stop_token &stop)
{
    return runGitWith({}, folder, arguments, worstStatus, stop);
}

QStringList recordsOf(const QByteArray &output)
{
    return QString::fromUtf8(output).split(QChar::Null, Qt::SkipEmptyParts);
}

Result<QString> commitNamed(const QString &folder, const QString &name)
{
    MUSTER_LET(commit, runGit(folder, {u"rev-parse"_s, u"-q"_s, u"--verify"_s, name}, 1));
    return QString::fromLatin1(commit.trimmed());
}

Result<QList<Contents>> filesAt(const QString &folder, const QString &commit, const QStringList &paths)
{
    QByteArray names;
    for (const QString &path : paths)
        names += (commit + u":./"_s + QString(path).replace(u'\n', u' ') + u'\n').toUtf8();
    MUSTER_LET(output,
               paths.isEmpty() ? QByteArray() : runGitWith({}, folder, {u"cat-file"_s, u"--batch"_s}, 0, {}, names));
    // Each answer is "name missing", or else "id type size" and on the next line that many bytes.
    QList<Contents> files;
    for (qsizetype at = 0; at < output.size();) {
        const QByteArrayList header = output.sliced(at, output.indexOf('\n', at) - at).split(' ');
        at = output.indexOf('\n', at) + 1;
        bool exists = false;
        const qsizetype size = header.last().toLongLong(&exists);
        files.append(exists && header.value(1) == "blob" ? Contents(output.mid(at, size)) : std::nullopt);
        at += exists ? size + 1 : 0;
    }
    files.resize(paths.size());
    return files;
}

Result<QByteArray> runGitUnfiltered(const QString &folder, const QStringList &arguments)
{
    MUSTER_LET(keys, runGit(folder, {u"config"_s, u"-z"_s, u"--name-only"_s, u"--get-regexp"_s, uR"(^filter\.)"_s}, 1));
    GitSettings off;
    // An empty value switches off a filter's command, and reads as false for "required".
    for (const QString &key : recordsOf(keys))
        off.append({key, u""_s});
    return runGitWith(off, folder, arguments, 0, {});
}

} // namespace muster
