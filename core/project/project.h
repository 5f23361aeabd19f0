#pragma once

#include "core/project/checkouts.h"
#include "core/project/layout.h"

namespace muster {

/// Where a project is: in a plain clone, a linked worktree, beside a bare repository, in a subfolder of any of these,
/// or in a folder without git. It is a snapshot: ask again to see worktrees that came since. Cheap to copy.
class Project
{
public:
    Project() = default;
    /// The project whose root is `folder`.
    [[nodiscard]] static Project at(const QString &folder);
    /// The project that a file or folder belongs to: the nearest folder above it that has a team, in this checkout or
    /// another; else the nearest with tickets, agents or a repository; else its own folder. Only from a submodule does
    /// the search leave a repository.
    [[nodiscard]] static Project around(const QString &path);

    /// In the checkout that it was found from, with links resolved. Plans write here.
    [[nodiscard]] const QString &root() const { return own().root; }
    [[nodiscard]] QString path(const QString &file) const { return own().path(file); }
    [[nodiscard]] const Layout &layout() const { return own().layout; }
    /// Where its team is: root(), unless only another checkout has the team file, as when that is not committed.
    [[nodiscard]] QString teamRoot() const { return rootHolding(kTeamFile); }
    [[nodiscard]] bool hasTeam() const;
    /// The root that has `file`, by preference this one's own; root() where none has.
    [[nodiscard]] QString rootHolding(const QString &file) const;

    [[nodiscard]] const Checkout &own() const { return checkouts()[m_repository.own]; }
    /// The same from whichever checkout: the main one or, beside a bare repository, the one on its default branch.
    [[nodiscard]] const Checkout &home() const { return checkouts().first(); }
    /// home() first.
    [[nodiscard]] const QList<Checkout> &checkouts() const { return m_repository.checkouts; }
    /// The innermost one whose work tree holds the absolute `path`, or nullptr.
    [[nodiscard]] const Checkout *checkoutOf(const QString &path) const;
    /// The absolute `path` as a path from the root, whichever checkout it is in; empty where it is outside the project.
    [[nodiscard]] QString relativePath(const QString &path) const;
    /// The git folder that all its checkouts share. Empty without git.
    [[nodiscard]] const QString &commonDir() const { return m_repository.commonDir; }
    /// The paths that change when a worktree comes or goes, or when one of the checkouts' `files` does.
    [[nodiscard]] QStringList pathsToWatch(const QStringList &files) const;

    bool operator==(const Project &) const = default;

private:
    Repository m_repository{.checkouts = {Checkout()}};
};

/// `path` if it exists, else the same file in another checkout that has it; empty where none has.
[[nodiscard]] QString existingCopyOf(const QString &path);

/// Where Muster keeps its notes on a checkout. It is inside the git folder, so git never sees it.
[[nodiscard]] QString notesFolderOf(const Checkout &checkout);

} // namespace muster
