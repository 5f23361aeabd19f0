#include "core/claude/agentpaths.h"

#include "core/base/parallel.h"

#include <QDirIterator>
#include <QSet>

namespace muster {
namespace {

struct AgentFolder
{
    QString path;
    QString real; ///< With its links resolved.
};

struct FolderContents
{
    QStringList files;
    QList<AgentFolder> folders;
    bool isComplete = true;
};

FolderContents contentsOf(const AgentFolder &folder, std::atomic<int> &entriesSeen)
{
    FolderContents contents;
    QDirIterator entries(folder.path, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (entries.hasNext() && ++entriesSeen <= kMaxAgentFolderEntries) {
        const QString path = entries.next();
        if (const QFileInfo entry = entries.fileInfo(); entry.isDir())
            contents.folders.append(
                {path, entry.isSymLink() ? entry.canonicalFilePath() : folder.real + u'/' + entry.fileName()});
        else if (path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".markdown", Qt::CaseInsensitive))
            contents.files.append(path);
    }
    contents.isComplete = !entries.hasNext();
    return contents;
}

} // namespace

AgentPaths gatherAgentPaths(const QString &top)
{
    AgentPaths paths;
    QList<AgentFolder> level{{top, QFileInfo(top).canonicalFilePath()}};
    QSet<QString> visited{level.first().real};
    std::atomic<int> entriesSeen = 0;
    // Level by level, so that a link to some vast tree hides none of the agents above it.
    while (!level.isEmpty() && paths.unfinishedFolder.isEmpty()) {
        const QList<AgentFolder> folders = std::exchange(level, {});
        const QList<FolderContents> contents =
            mapInParallel(folders, [&](const AgentFolder &folder) { return contentsOf(folder, entriesSeen); });
        for (qsizetype i = 0; i < folders.size(); ++i) {
            paths.files += contents[i].files;
            if (!contents[i].isComplete && paths.unfinishedFolder.isEmpty())
                paths.unfinishedFolder = folders[i].path;
            for (const AgentFolder &inner : contents[i].folders) {
                if (!visited.contains(inner.real))
                    level.append(inner);
                visited.insert(inner.real);
            }
        }
    }
    return paths;
}

} // namespace muster
