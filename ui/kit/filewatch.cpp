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
    const auto notice = [this](const QString &path) {
        m_noticed.insert(path);
        if (!m_burst.isActive())
            m_burst.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, notice);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, notice);
    connect(&m_burst, &QTimer::timeout, this, [this] {
        renew();
        emit changed(std::exchange(m_noticed, {}));
    });
}

void FileWatch::setPaths(const QStringList &paths, const QStringList &plainPaths)
{
    if (m_paths == paths && m_plainPaths == plainPaths)
        return;
    m_paths = paths;
    m_plainPaths = plainPaths;
    renew();
}

void FileWatch::renew()
{
    QSet<QString> named;
    for (const QString &path : std::as_const(m_paths)) {
        for (const QString &name : {path, resolvePath(path)}) {
            QFileInfo folder(QFileInfo(name).path());
            while (!folder.exists())
                folder.setFile(folder.path());
            named.insert(folder.filePath());
        }
        if (QFileInfo::exists(path))
            named.insert(path);
    }
    const QSet<QString> wanted = QSet(m_plainPaths.begin(), m_plainPaths.end()) + named;
    // A watch follows the file that had the name, not the name.
    const QSet<QString> kept = (m_watched & wanted) - named - m_noticed;
    if (const QStringList old = (m_watched - kept).values(); !old.isEmpty())
        m_watcher.removePaths(old);
    const QStringList added = (wanted - kept).values();
    const QStringList refused = added.isEmpty() ? added : m_watcher.addPaths(added);
    m_watched = wanted - QSet(refused.begin(), refused.end());
    m_isComplete = std::ranges::none_of(refused, [](const QString &path) { return QFileInfo::exists(path); });
}

} // namespace muster::ui
