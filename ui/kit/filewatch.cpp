#include "ui/kit/filewatch.h"

#include "core/files/paths.h"

#include <QFileInfo>

namespace muster::ui {

FileWatch::FileWatch(QObject *parent)
    : QObject(parent)
{
    m_burst.setSingleShot(true);
    m_burst.setInterval(30);
    // Not restarted, so that a file which never stops changing is still followed.
    const auto notice = [this] {
        if (!m_burst.isActive())
            m_burst.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, notice);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, notice);
    connect(&m_burst, &QTimer::timeout, this, [this] {
        renew();
        emit changed();
    });
}

void FileWatch::setPaths(const QStringList &paths)
{
    if (std::exchange(m_paths, paths) != paths)
        renew();
}

void FileWatch::renew()
{
    QStringList watched;
    for (const QString &path : std::as_const(m_paths)) {
        for (const QString &name : {path, resolvePath(path)}) {
            QFileInfo folder(QFileInfo(name).path());
            while (!folder.exists())
                folder.setFile(folder.path());
            watched.append(folder.filePath());
        }
        if (QFileInfo::exists(path))
            watched.append(path);
    }
    watched.removeDuplicates();
    // A watch follows the file that had the name, not the name.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
}

} // namespace muster::ui
