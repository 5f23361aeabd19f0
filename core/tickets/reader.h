#pragma once

#include "core/project/copies.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

class ParseCache;

/// Reads one ticket and no other, also from the archive. Fails with Error::NotFound where there is none; a file that
/// cannot be read goes into its `problems`.
[[nodiscard]] Result<Ticket> readTicket(const Project &project, const QString &slug, const Workflow &workflow);

/// The same, for the project's own team. Fails where its file cannot be read.
[[nodiscard]] Result<Ticket> readTicket(const Project &project, const QString &slug);

/// As readTicket(), for a caller who has looked up the log row. Nothing where only stale copies of it are left.
[[nodiscard]] std::optional<Ticket> readTicketFolder(const Copies &copies, const QString &slug,
                                                     const Workflow &workflow, const std::optional<LogRow> &logRow,
                                                     ParseCache *cache = nullptr);

/// The ticket's files and `steps`, without its row in the log, its `evidence` or its stage, which cost more.
[[nodiscard]] Ticket readHistory(const Copies &copies, const QString &slug, const Workflow &workflow,
                                 ParseCache *cache = nullptr);

/// Reads the spec and no report. A ticket without one has an empty spec.
[[nodiscard]] Result<Spec> readSpec(const Project &project, const QString &slug);

/// Whether some checkout has a folder of that name among its tickets.
[[nodiscard]] bool isTicket(const Project &project, const QString &slug);
/// The names of those folders, sorted.
[[nodiscard]] QStringList ticketSlugs(const Project &project);
/// The folders that have a spec, where that layout would have the tickets.
[[nodiscard]] QStringList slugsWithSpecIn(const QString &root, const Layout &layout);
/// Whether the archive has a folder of that name.
[[nodiscard]] bool isArchived(const Project &project, const QString &slug);
[[nodiscard]] QStringList archivedSlugs(const Project &project);
/// The slugs of the tickets, then what inArchive() makes of the archived ones.
[[nodiscard]] QStringList ticketPlaces(const Project &project);
/// What stands for an archived ticket's slug in the functions here that take `Copies`.
[[nodiscard]] inline QString inArchive(const QString &slug)
{
    return kArchiveName + u'/' + slug;
}
/// The ticket whose folder, in any checkout, is or holds the absolute `path`; empty where there is none.
[[nodiscard]] QString slugOfPath(const Project &project, const QString &path);

using Documents = QList<std::pair<QString, Result<SharedFile>>>;
/// Every Markdown file of a ticket, by its name: the spec, the reports in the order of the work, then the rest.
[[nodiscard]] Result<Documents> readDocuments(const Copies &copies, const QString &slug);

} // namespace muster::tickets
