#pragma once

#include "core/project/project.h"

namespace muster::guard {

/// What one run of the hook leaves for later ones in a Claude Code session. Each value is a small file in the user's
/// state, so that agents who run at once never contend for one.
class Memory
{
public:
    Memory(const Project &project, QString session)
        : m_project(project)
        , m_session(std::move(session))
    {}

    /// Empty where nothing was stored.
    [[nodiscard]] QString recall(const QStringList &key);
    /// The values of all keys that are `group` and one word more.
    [[nodiscard]] QStringList recallAll(const QStringList &group);
    /// The file that holds the value.
    [[nodiscard]] QString pathOf(const QStringList &key);
    /// An empty value forgets. A failure is kept for failure().
    void store(const QStringList &key, const QString &value);
    [[nodiscard]] const QString &failure() const { return m_failure; }

    /// Drops what the project's sessions of weeks ago stored.
    void forgetOldSessions();

private:
    [[nodiscard]] const QString &folder();

    const Project &m_project;
    QString m_session;
    QString m_folder;
    QString m_failure;
};

/// Differs whenever the file's contents do. Empty where it cannot be read.
[[nodiscard]] QString fingerprintOf(const QString &path);
[[nodiscard]] QString digestOf(const QByteArray &bytes);

} // namespace muster::guard
