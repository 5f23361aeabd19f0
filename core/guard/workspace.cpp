#include "core/guard/workspace.h"

#include "core/files/paths.h"
#include "core/project/worktrees.h"

#include <QDir>

namespace muster::guard {
namespace {

constexpr qsizetype kMostMatches = 2000;

// The worktree of an agent that `path` lies in, going by the name alone.
QString agentWorktreeOf(const QString &path, const QString &root)
{
    const QString folder = root + u'/' + kWorktreesFolder + u'/';
    return path.startsWith(folder) ? folder + path.sliced(folder.size()).section(u'/', 0, 0) : QString();
}

bool isScratch(const QString &path)
{
    const QString home = resolvePath(QDir::homePath());
    if (isInside(path, home + u"/.cache"_s))
        return true;
    return std::ranges::any_of(std::array{QDir::tempPath(), u"/tmp"_s, u"/var/tmp"_s, u"/dev"_s},
                               [&](const QString &each) {
                                   const QString folder = resolvePath(each);
                                   const bool holdsHome = isInside(home, folder) && home != folder;
                                   return isInside(path, folder) && !(holdsHome && isInside(path, home));
                               });
}

bool hasWildcard(const QString &text)
{
    return text.contains(u'*') || text.contains(u'?') || text.contains(u'[');
}

} // namespace

QString Location::absolute() const
{
    return area == Project ? QDir::cleanPath(checkout + u'/' + path) : path;
}

QString Location::shown() const
{
    return path.isEmpty() ? u"the project's folder"_s : QString(path).replace(kUnknown, u'*');
}

std::optional<Workspace> Workspace::around(const QString &folder)
{
    QString path = resolvePath(folder) + u'/';
    if (const qsizetype worktree = path.indexOf(u'/' + kWorktreesFolder + u'/'); worktree >= 0)
        path.truncate(worktree + 1);
    for (path.chop(1); !path.isEmpty(); path = path.section(u'/', 0, -2)) {
        if (QFileInfo::exists(path + u'/' + kTeamFile))
            return Workspace(path);
    }
    return std::nullopt;
}

QString Workspace::checkoutOf(const QString &path) const
{
    if (QString worktree = agentWorktreeOf(path, m_root); !worktree.isEmpty())
        return worktree;
    for (const QString &worktree : linkedWorktrees(m_root)) {
        if (isInside(path, worktree))
            return worktree;
    }
    return isInside(path, m_root) ? m_root : QString();
}

Location Workspace::locate(const QString &path, Write::Kind kind) const
{
    if (path.startsWith(kUnknown))
        return {Location::Unknown, path};
    // These are links to whatever the process that follows them has open.
    if (path.startsWith(u"/dev/std") || path.startsWith(u"/dev/fd/") || path.startsWith(u"/proc/self/")
        || path == u"/dev/null")
        return {Location::Scratch, path};

    const QFileInfo info(path);
    const QString real =
        Write::removes(kind) ? QDir::cleanPath(resolvePath(info.path()) + u'/' + info.fileName()) : resolvePath(path);
    const QString checkout = checkoutOf(real);
    // A team may keep its tickets behind a link, as where docs/ leads into a web site's folder.
    const QString home = checkout.isEmpty() ? m_root : checkout;
    if (const QString tickets = resolvePath(home + u'/' + kTicketsFolder);
        isInside(real, tickets) && !isInside(home, tickets))
        return {Location::Project, kTicketsFolder + real.sliced(tickets.size()), home};
    if (!checkout.isEmpty())
        return {Location::Project, real.mid(checkout.size() + 1), checkout};
    return {isScratch(real) && !isInside(m_root, real) ? Location::Scratch : Location::Elsewhere, real};
}

QStringList expandWildcards(const QString &path)
{
    if (!hasWildcard(path) || path.contains(kUnknown) || QFileInfo::exists(path))
        return {path};
    QStringList found = {QString()};
    for (const QString &segment : path.split(u'/', Qt::SkipEmptyParts)) {
        QDir::Filters filters = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot | QDir::CaseSensitive;
        filters.setFlag(QDir::Hidden, segment.startsWith(u'.'));
        for (const QString &folder : std::exchange(found, {})) {
            // A folder may really be called "[id]".
            if (QFileInfo::exists(folder + u'/' + segment)) {
                found.append(folder + u'/' + segment);
            } else if (hasWildcard(segment) && found.size() < kMostMatches) {
                for (const QString &name :
                     QDir(folder + u'/').entryList({segment}, filters, QDir::NoSort).mid(0, kMostMatches))
                    found.append(folder + u'/' + name);
            }
        }
    }
    return found.isEmpty() ? QStringList{path} : found;
}

} // namespace muster::guard
