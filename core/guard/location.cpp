#include "core/guard/location.h"

#include "core/files/paths.h"
#include "core/project/layout.h"

#include <QDir>

namespace muster::guard {
namespace {

constexpr qsizetype kMostMatches = 2000;

bool isScratch(const QString &path)
{
    const QString home = resolvePath(QDir::homePath());
    const QString job = qEnvironmentVariable("CLAUDE_JOB_DIR");
    if (isInside(path, home + u"/.cache"_s) || (!job.isEmpty() && isInside(path, resolvePath(job + u"/tmp"_s))))
        return true;
    return std::ranges::any_of(std::array{QDir::tempPath(), u"/tmp"_s, u"/var/tmp"_s, u"/dev"_s},
                               [&](const QString &each) {
                                   const QString folder = resolvePath(each);
                                   const bool holdsHome = isInside(home, folder) && home != folder;
                                   return isInside(path, folder) && !(holdsHome && isInside(path, home));
                               });
}

// Claude Code tells an agent that has a memory to keep it there.
bool isAgentMemory(const QString &path)
{
    return path.contains(u"/agent-memory")
           && (path.contains(u"/.claude/agent-memory/") || path.contains(u"/.claude/agent-memory-local/")
               || isInside(path, resolvePath(claudeConfigDir() + u"/agent-memory"_s)));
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

Location locate(const Project &project, const QString &path, Write::Kind kind)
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
    if (isAgentMemory(real))
        return {Location::Scratch, real};
    const Checkout *checkout = project.checkoutOf(real);
    // A team may keep its tickets behind a link, as where docs/ leads into a web site's folder.
    const QString home = checkout ? checkout->root : project.root();
    if (const QString tickets = resolvePath(home + u'/' + project.layout().ticketsFolder);
        isInside(real, tickets) && !isInside(home, tickets))
        return {Location::Project, project.layout().ticketsFolder + real.sliced(tickets.size()), home};
    if (isInside(real, home))
        return {Location::Project, real.mid(home.size() + 1), home};
    const bool isNearProject = checkout || std::ranges::any_of(project.checkouts(), [&](const Checkout &each) {
                                   return isInside(each.top, real);
                               });
    return {isScratch(real) && !isNearProject ? Location::Scratch : Location::Elsewhere, real};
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
