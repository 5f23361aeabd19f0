#pragma once

#include "core/project/layout.h"

#include <QList>

/// What git's own files say about a repository's work trees. Starting git would take longer than a hook's decision.
namespace muster {

/// One work tree of a repository, or a folder without git.
struct Checkout
{
    QString root; ///< The project's root in it, which need not exist.
    QString top;
    QString gitDir; ///< Its own, which goes when it does. Empty without git.
    bool isLinked = false;
    Layout layout;

    [[nodiscard]] QString path(const QString &file) const { return root + u'/' + file; }
    /// For people.
    [[nodiscard]] QString name() const { return top.section(u'/', -1); }

    bool operator==(const Checkout &) const = default;
};

struct Repository
{
    QString commonDir; ///< Empty without git.
    /// The main one first or, beside a bare repository, the one on its default branch.
    QList<Checkout> checkouts;
    qsizetype own = 0; ///< The one that was asked about.
    bool isSubmodule = false;

    bool operator==(const Repository &) const = default;
};

/// The commit that the checkout is on. Empty where it has none yet, or where git keeps its branches in another way.
[[nodiscard]] QString headInFiles(const Checkout &checkout, const QString &commonDir);

/// Where a worktree began, and what has become of that since.
struct Rewrites
{
    QString start; ///< The commit that the worktree was made from.
    /// The latest commits that an amend, a rebase or a reset has since taken off the branch at home.
    QStringList withdrawn;
};
[[nodiscard]] Rewrites rewritesSince(const Checkout &worktree, const Checkout &home, const QString &commonDir);

/// The repository that holds `folder`, whose links are resolved. Each checkout's root is that folder's place in it.
[[nodiscard]] Repository repositoryAround(const QString &folder);

} // namespace muster
