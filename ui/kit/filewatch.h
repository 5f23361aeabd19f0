#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace muster::ui {

/// Watches files and folders by name: through replacement, deletion and return, of them or of the folders above.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent = nullptr);

    /// `plainPaths` are for a caller with thousands, who has seen that they exist and sets them again after a change.
    void setPaths(const QStringList &paths, const QStringList &plainPaths = {});
    [[nodiscard]] qsizetype count() const { return m_watched.size(); }
    /// False where the system has refused some.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

signals:
    /// Once for a burst of changes. It may be about a neighbour, so compare contents.
    void changed(const QSet<QString> &paths);

private:
    void renew();

    QStringList m_paths;
    QStringList m_plainPaths;
    QSet<QString> m_watched;
    QSet<QString> m_noticed;
    bool m_isComplete = true;
    QFileSystemWatcher m_watcher;
    QTimer m_burst;
};

} // namespace muster::ui
