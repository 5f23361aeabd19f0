#pragma once

#include "core/project/project.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace muster {

/// What git knows of the past that checkouts share. Its answers about commits never change, so they are kept in the
/// state folder: a hook has no time to start git before every call. Safe to share between threads.
class Ancestry
{
public:
    /// A file's past in one checkout, as far as some others have it too. Versions are git's ids of contents.
    struct Past
    {
        QByteArray forked; ///< In the last commit that they share. Empty where that has no such file, as for the next.
        QByteArray committed; ///< In the checkout's own last commit.
        QByteArrayList since; ///< What the others have committed since they forked, newest first.

        /// Whether the others have had exactly this.
        [[nodiscard]] bool knows(const QByteArray &contents) const;
    };

    /// Git is asked about all of the folder `scope` at once, and about any other file by itself.
    Ancestry(Project project, QString scope);

    [[nodiscard]] Result<Past> pastOf(const QString &path, const Checkout &checkout, const QList<Checkout> &others);
    /// Empty for no version.
    [[nodiscard]] Result<QString> textOf(const QByteArray &version);

private:
    /// A path -> its versions.
    using Versions = QHash<QString, QByteArrayList>;

    [[nodiscard]] Result<QByteArray> git(const QStringList &arguments);
    [[nodiscard]] Result<QString> headOf(const Checkout &checkout);
    [[nodiscard]] Result<QByteArrayList> versionsOf(const QString &path, QStringList listing);

    Project m_project;
    QString m_scope;
    std::mutex m_mutex;
    QHash<QStringList, Result<QByteArray>> m_answers;
    QHash<QStringList, Versions> m_versions;
    // By the checkout's git folder.
    QHash<QString, QString> m_heads;
    QHash<QString, Rewrites> m_rewrites;
};

} // namespace muster
