#include "core/project/project.h"

#include "core/files/paths.h"

#include <QDir>
#include <QDirIterator>

namespace muster {
namespace {

bool isMarked(const QDir &folder)
{
    return folder.exists(u".git"_s) || folder.exists(kUsualTicketsFolder) || folder.exists(kAgentsFolder);
}

// Claude Code starts an agent at the top of its worktree, also where the team is in a subfolder. The notes on the
// tickets that were brought there show which subfolder that is.
QString subfolderInNotes(const Project &project)
{
    const QString notes = notesFolderOf(project.own());
    for (QDirIterator folders(notes, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         folders.hasNext();) {
        const QString subfolder = folders.next().sliced(notes.size());
        const QString tickets = Layout::of(project.home().top + subfolder).ticketsFolder;
        if (QFileInfo::exists(notes + subfolder + u'/' + tickets))
            return subfolder;
    }
    return {};
}

} // namespace

Project Project::at(const QString &folder)
{
    Project project;
    project.m_repository = repositoryAround(resolvePath(folder));
    const Layout layout = Layout::of(project.teamRoot());
    for (Checkout &checkout : project.m_repository.checkouts)
        checkout.layout = layout;
    return project;
}

Project Project::around(const QString &path)
{
    const QFileInfo info(resolvePath(path));
    const QString start = info.isDir() ? info.filePath() : info.path();
    // The home folder holds the user's own agents, and often a repository of dotfiles: neither makes it a project.
    const QString home = resolvePath(QDir::homePath());
    const QString config = resolvePath(claudeConfigDir());
    QString marked;
    for (QString folder = start; folder != home && folder.size() > 1; folder = folder.section(u'/', 0, -2)) {
        if (folder + u"/.claude"_s == config)
            continue;
        const Project project = at(folder);
        if (project.hasTeam())
            return project;
        if (marked.isEmpty() && isMarked(folder))
            marked = folder;
        if (!QFileInfo::exists(folder + u"/.git"_s) || project.m_repository.isSubmodule)
            continue;
        if (const QString subfolder = project.own().isLinked ? subfolderInNotes(project) : QString();
            !subfolder.isEmpty())
            return at(folder + subfolder);
        break;
    }
    return at(marked.isEmpty() ? start : marked);
}

bool Project::hasTeam() const
{
    return QFileInfo::exists(teamRoot() + u'/' + kTeamFile);
}

QString Project::rootHolding(const QString &file) const
{
    const auto holds = [&](const Checkout &checkout) { return QFileInfo::exists(checkout.path(file)); };
    if (checkouts().size() == 1 || holds(own()))
        return root();
    const auto other = std::ranges::find_if(checkouts(), holds);
    return other == checkouts().end() ? root() : other->root;
}

const Checkout *Project::checkoutOf(const QString &path) const
{
    const Checkout *innermost = nullptr;
    for (const Checkout &checkout : checkouts()) {
        if (isInside(path, checkout.top) && (!innermost || checkout.top.size() > innermost->top.size()))
            innermost = &checkout;
    }
    return innermost;
}

QString Project::relativePath(const QString &path) const
{
    const Checkout *checkout = checkoutOf(path);
    return checkout && isInside(path, checkout->root) ? path.mid(checkout->root.size() + 1) : QString();
}

QStringList Project::pathsToWatch(const QStringList &files) const
{
    QStringList paths;
    if (!commonDir().isEmpty()) {
        const QDir registry(paths.emplace_back(commonDir() + u"/worktrees"_s));
        // Git makes a worktree's entry a moment before it fills it in.
        for (const QString &name : registry.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            paths.append(registry.filePath(name + u"/commondir"_s));
    }
    for (const Checkout &checkout : checkouts()) {
        for (const QString &file : files)
            paths.append(checkout.path(file));
    }
    return paths;
}

QString existingCopyOf(const QString &path)
{
    const Project place = Project::at(path);
    for (const Checkout &checkout : QList{place.own()} + place.checkouts()) {
        if (QFileInfo::exists(checkout.root))
            return checkout.root;
    }
    return {};
}

QString notesFolderOf(const Checkout &checkout)
{
    return checkout.gitDir + u"/muster"_s;
}

} // namespace muster
