#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace muster::ui {

/// Watches files and folders by name: through replacement, deletion and return, of them or of the folders above.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent = nullptr);

    void setPaths(const QStringList &paths);

signals:
    /// Once for a burst of changes. It may be about a neighbour, so compare contents.
    void changed();

private:
    void renew();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_burst;
};

} // namespace muster::ui
