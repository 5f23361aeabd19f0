#include "tests/support/sandbox.h"

#include "core/files/paths.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QThreadPool>
#include <list>

namespace muster::test {
namespace {

void writeWithMode(const QString &path, const QByteArray &bytes, QIODevice::OpenMode mode)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(mode) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
}

Output outputOf(QProcess &process)
{
    process.waitForFinished(300'000);
    const bool exited = process.state() == QProcess::NotRunning && process.error() != QProcess::FailedToStart
                        && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

Json Output::json() const
{
    return parseJson(out.toUtf8()).value_or(Json());
}

Sandbox::Sandbox(const QString &projectName)
    : m_root(resolvePath(m_folder.filePath(projectName)))
    , m_home(resolvePath(m_folder.filePath("home")))
{
    if (!m_folder.isValid() || !QDir().mkpath(m_root) || !QDir().mkpath(m_home))
        qFatal("Cannot create a temporary folder");
    setEnvironment("HOME", m_home);
    setEnvironment("CLAUDE_CONFIG_DIR", m_home + "/.claude");
    setEnvironment("XDG_STATE_HOME", m_home + "/.local/state");
    setEnvironment("XDG_CONFIG_HOME", m_home + "/.config");
    setEnvironment("XDG_DATA_HOME", m_home + "/.local/share");
    setEnvironment("XDG_CACHE_HOME", m_home + "/.cache");
    setEnvironment("XDG_RUNTIME_DIR", m_folder.path());
    setEnvironment("LC_ALL", "C.UTF-8");
    for (const char *name : {"CLAUDE_STUFFER_HOME", "CLAUDE_PROJECT_DIR", "CLAUDE_CONTEXT_GUARD", "CLAUDE_ENV_FILE",
                             "AGENT_MAP", "AGENT_DIR", "AGENT_DECISIONS", "LANGUAGE", "MUSTER", "CLAUDECODE"})
        setEnvironment(name, {});
    // Under a git hook or `git rebase --exec`, these would point the tests' git at the developer's own repository.
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("GIT_"))
            setEnvironment(qUtf8Printable(name), {});
    }
    setEnvironment("GIT_CONFIG_NOSYSTEM", "1");
}

Sandbox::~Sandbox()
{
    // Writes that a window left behind must end while its home is still this one.
    for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>())
        pool->waitForDone();
    for (const auto &[name, value] : m_earlierEnvironment.asKeyValueRange())
        value.isEmpty() ? qunsetenv(name.constData()) : qputenv(name.constData(), value);
}

void Sandbox::setEnvironment(const char *name, const QString &value)
{
    if (!m_earlierEnvironment.contains(name))
        m_earlierEnvironment.insert(name, qgetenv(name));
    value.isEmpty() ? qunsetenv(name) : qputenv(name, value.toUtf8());
}

QString Sandbox::path(const QString &file) const
{
    return QDir::cleanPath(QDir(m_root).absoluteFilePath(file));
}

QString Sandbox::transcriptFolder(const QString &start) const
{
    return m_home + "/.claude/projects/" + path(start).replace(QRegularExpression("[^A-Za-z0-9]"), "-");
}

void Sandbox::write(const QString &file, const QByteArray &bytes) const
{
    writeWithMode(path(file), bytes, QIODevice::WriteOnly);
}

void Sandbox::append(const QString &file, const QByteArray &bytes) const
{
    writeWithMode(path(file), bytes, QIODevice::Append);
}

QByteArray Sandbox::read(const QString &file) const
{
    QFile source(path(file));
    return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
}

bool Sandbox::exists(const QString &file) const
{
    return QFileInfo::exists(path(file));
}

QStringList Sandbox::namesIn(const QString &folder) const
{
    return QDir(path(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

QMap<QString, QByteArray> Sandbox::snapshot(const QString &folder) const
{
    QMap<QString, QByteArray> files;
    const QDir top(path(folder));
    for (QDirIterator walk(top.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString file = walk.next();
        if (!file.contains("/.git/"))
            files.insert(top.relativeFilePath(file), read(file));
    }
    return files;
}

Output Sandbox::run(const QString &program, const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setWorkingDirectory(m_root);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    return outputOf(process);
}

Output Sandbox::muster(const QStringList &arguments, const QByteArray &input) const
{
    return run(siblingProgram("muster"), arguments, input);
}

QList<Output> Sandbox::musterAtOnce(const QList<QStringList> &commands) const
{
    std::list<QProcess> processes;
    for (const QStringList &arguments : commands) {
        processes.emplace_back().setWorkingDirectory(m_root);
        processes.back().start(siblingProgram("muster"), arguments);
    }
    QList<Output> outputs;
    for (QProcess &process : processes)
        outputs.append(outputOf(process));
    return outputs;
}

Output Sandbox::git(const QStringList &arguments) const
{
    return run("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + arguments);
}

Output Sandbox::staff(const QByteArray &answers, const QStringList &arguments) const
{
    const QString file = m_folder.filePath("answers.json");
    write(file, answers);
    return muster(QStringList{"--answers", file} + arguments);
}

Output Sandbox::staffWith(const Json &answers) const
{
    Json all = {{"description", "Sifts logs."}, {"kind", "cli"}, {"test_command", "make test"}};
    all.update(answers);
    return staff(toJsonText(all).toUtf8());
}

QString Sandbox::gitIn(const QString &folder, const QStringList &arguments) const
{
    const Output output = git(QStringList{"-C", path(folder)} + arguments);
    if (output.status != 0)
        qFatal("git %s failed: %s", qUtf8Printable(arguments.join(' ')), qUtf8Printable(output.err + output.out));
    return output.out;
}

QString Sandbox::addWorktree(const QString &folder, const QString &from) const
{
    gitIn(from, {"worktree", "add", path(folder)});
    return resolvePath(path(folder));
}

void Sandbox::initRepository() const
{
    gitIn(".", {"init", "--initial-branch=main"});
    // Or a large commit leaves git packing in the background.
    gitIn(".", {"config", "gc.auto", "0"});
}

void Sandbox::commitAll() const
{
    if (!exists(".git"))
        initRepository();
    gitIn(".", {"add", "--all"});
    gitIn(".", {"commit", "--allow-empty", "--message=Set up"});
}

} // namespace muster::test
