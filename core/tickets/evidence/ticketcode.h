#pragma once

#include "core/tickets/evidence/digests.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

/// The checkout that has the ticket's code: its builder's worktree until that has been merged, else home.
[[nodiscard]] Checkout checkoutOfCode(const Project &project, const Ticket &ticket);

/// What is the ticket's: the entries of Files that lie in the project, and the files that its members rightly changed
/// besides, such as its tests.
[[nodiscard]] QStringList entriesOfCode(const Project &project, const Ticket &ticket);

/// The last entry of each turn on another ticket that was under way at that time or since.
[[nodiscard]] QList<Check> checksOfOthers(const Project &project, const QString &slug, qint64 since);

/// Whether the ticket's spec, tests or builds have the file's name in them.
[[nodiscard]] std::function<bool(const QString &path)> namingOf(const Project &project, const QString &slug);

} // namespace muster::tickets
