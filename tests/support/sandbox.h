#pragma once

#include "core/base/json.h"
#include "core/project/project.h"

#include <QMap>
#include <QTemporaryDir>

namespace muster::test {

struct Output
{
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] Json json() const;
};

/// A throwaway project and home. While it lives, this process and its children see that home and nothing of the user's.
/// Paths are relative to the project, or absolute.
class Sandbox
{
public:
    explicit Sandbox(const QString &projectName = "project");
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    [[nodiscard]] QString root() const { return m_root; }
    [[nodiscard]] Project project() const { return Project::at(m_root); }
    [[nodiscard]] QString home() const { return m_home; }
    [[nodiscard]] QString path(const QString &file) const;
    /// Where Claude Code keeps the transcripts of the sessions that began in the folder `start`.
    [[nodiscard]] QString transcriptFolder(const QString &start = ".") const;

    /// Creates the folders too.
    void write(const QString &file, const QByteArray &bytes) const;
    void append(const QString &file, const QByteArray &bytes) const;
    [[nodiscard]] QByteArray read(const QString &file) const;
    [[nodiscard]] bool exists(const QString &file) const;
    /// The files and folders directly in `folder`, sorted.
    [[nodiscard]] QStringList namesIn(const QString &folder) const;
    /// Every file under `folder`, .git aside, by its path from there.
    [[nodiscard]] QMap<QString, QByteArray> snapshot(const QString &folder = ".") const;

    // Each runs in the project. Steps that only set a test up may drop the output.
    Output run(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;
    Output muster(const QStringList &arguments, const QByteArray &input = {}) const;
    Output git(const QStringList &arguments) const;
    /// Starts one `muster` for each list of arguments, all at once.
    [[nodiscard]] QList<Output> musterAtOnce(const QList<QStringList> &commands) const;
    /// `muster --answers`, with this JSON.
    Output staff(const QByteArray &answers, const QStringList &arguments = {}) const;
    /// The same, with `answers` laid over those for a command-line tool that has a description and a test command.
    Output staffWith(const Json &answers = Json::object()) const;

    // These end the test program where git fails.
    void initRepository() const;
    /// Makes the project a repository first, if it is none.
    void commitAll() const;
    /// Runs git in a folder, and returns what it printed.
    QString gitIn(const QString &folder, const QStringList &arguments) const;
    /// On a new branch that has the folder's name. Returns its absolute path.
    QString addWorktree(const QString &folder, const QString &from = ".") const;

private:
    void setEnvironment(const char *name, const QString &value);

    QTemporaryDir m_folder;
    QString m_root;
    QString m_home;
    QMap<QByteArray, QByteArray> m_earlierEnvironment;
};

} // namespace muster::test
