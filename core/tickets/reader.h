#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Reads one ticket and no other. Fails with Error::NotFound where it has no folder; a file that cannot be read goes
/// into its `problems`.
[[nodiscard]] Result<Ticket> readTicket(const QString &root, const QString &slug, const Workflow &workflow);

/// As readTicket(), for a caller with many to read, who has looked up the log row and the worktrees once.
[[nodiscard]] Ticket readTicketFolder(const QString &root, const QString &slug, const Workflow &workflow,
                                      const std::optional<LogRow> &logRow, const QStringList &worktrees);

/// Whether its files' names, sizes or times differ from when it was read. Reads none of them, and so can miss a quick
/// rewrite: it is for tickets that nothing watches.
[[nodiscard]] bool hasChanged(const QString &root, const Ticket &ticket, const QStringList &worktrees);

/// Reads the spec and no report. A ticket without one has an empty spec.
[[nodiscard]] Result<Spec> readSpec(const QString &root, const QString &slug);

/// The names of the folders in docs/tickets, sorted; none where that leads out of the project.
[[nodiscard]] QStringList ticketSlugs(const QString &root);

/// The names of the Markdown files in a ticket's folder: the spec, the reports in the order of the work, then the rest.
[[nodiscard]] QStringList markdownFilesIn(const QString &folder);

/// The ticket whose folder is or holds `path`, which is absolute; empty where there is none.
[[nodiscard]] QString slugOfPath(const QString &root, const QString &path);

} // namespace muster::tickets
