#pragma once

#include "core/files/read.h"
#include "core/project/project.h"
#include "core/tickets/evidence/checks.h"
#include "core/tickets/spec/spec.h"

/// Digests go by content alone, so that they are the same in every clone, committed or not.
namespace muster::tickets {

/// Of the words of What, Files, Constraints, Done means and Tests. Layout and ticked boxes change nothing.
[[nodiscard]] Digest requirementsDigest(const Spec &spec);

/// The same for either kind of line end, since git may change those.
[[nodiscard]] Digest contentDigest(const Contents &bytes);

/// A folder's digest is the exclusive or of this for each of its files, so one file can be taken out of it again.
[[nodiscard]] Digest shareInFolder(const QString &path, Digest content);

/// Whether the path is none of a ticket's code: the team's records and worktrees, and caches.
[[nodiscard]] bool isBookkeeping(const Layout &layout, const QString &path);

/// Whether an entry of Files stands for several files there.
[[nodiscard]] bool isFolderOrGlob(const Checkout &checkout, const QString &entry);

/// Of files, folders and globs, by their paths from the checkout's root. A folder is without what git ignores.
[[nodiscard]] Result<Digests> digestsIn(const Checkout &checkout, const QStringList &entries);

/// Of files, as they are in a commit.
[[nodiscard]] Result<Digests> digestsAt(const Checkout &checkout, const QString &commit, const QStringList &paths);

} // namespace muster::tickets
