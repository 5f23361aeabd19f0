#include "core/project/worktrees.h"

#include "core/files/read.h"

#include <QDir>

namespace muster {

QString worktreeRegistry(const QString &root)
{
    QDir folder(root);
    while (!folder.exists(u".git"_s)) {
        if (folder.isRoot() || !folder.cdUp())
            return {};
    }
    return QFileInfo(folder.filePath(u".git"_s)).isDir() ? folder.filePath(u".git/worktrees"_s) : QString();
}

QStringList linkedWorktrees(const QString &root)
{
    const QString registry = worktreeRegistry(root);
    if (registry.isEmpty())
        return {};
    const QString belowTop = root.mid(registry.size() - u"/.git/worktrees"_s.size());
    QStringList worktrees;
    for (const QString &name : QDir(registry).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir entry(registry + u'/' + name);
        const QString link = readText(entry.filePath(u"gitdir"_s)).value_or(QString()).trimmed();
        if (const QFileInfo dotGit(entry, link); !link.isEmpty() && dotGit.exists())
            worktrees.append(QDir::cleanPath(dotGit.path() + belowTop));
    }
    return worktrees;
}

} // namespace muster
