#pragma once

#include "core/tickets/backlog.h"
#include "core/tickets/ticket.h"

#include <QSet>

#include <stop_token>

namespace muster::tickets {

/// What has become of a slug.
enum class Fate { Open, Done, Dropped, Unknown };

/// Everything that a project's tickets, log and backlog say.
struct Board
{
    QList<Ticket> tickets; ///< By slug.
    QList<LogRow> log;
    /// The open items that no open or dropped ticket stands for.
    QList<BacklogItem> backlog;
    /// Why the log or the backlog could not be read.
    QStringList problems;
    /// Of the tickets that have a folder, read or not, in the archive too.
    int doneCount = 0;
    int droppedCount = 0;
    /// By the slug in lowercase, for each that has a folder or a row.
    QHash<QString, Fate> fates;
    /// By an item's mark, what it gives after "needs:".
    QHash<QString, QString> needs;

    [[nodiscard]] Fate fateOf(const QString &slug) const { return fates.value(slug.toLower(), Fate::Unknown); }
    /// The slugs that its spec and its backlog item name, in lowercase.
    [[nodiscard]] QStringList dependenciesOf(const Ticket &ticket) const;
    /// Nullptr where there is none.
    [[nodiscard]] const Ticket *find(const QString &slug) const;
};

enum class Reading {
    AllTickets,
    OpenTickets, ///< A closed ticket then costs only its row in the log.
    WithArchive,
};

/// Reads on several threads. One bad file never hides the others.
[[nodiscard]] Board readBoard(const Project &project, const Workflow &workflow, Reading reading = Reading::AllTickets,
                              const std::stop_token &stop = {});

/// The board that `earlier` has become. Of its tickets it reads again only those in `changed` and those whose row in
/// the log came or went.
[[nodiscard]] Board refreshBoard(const Board &earlier, const QSet<QString> &changed, const Project &project,
                                 const Workflow &workflow, const std::stop_token &stop = {});

/// A board of that ticket alone, which knows the fates of its dependencies. It is quick enough for the hook.
[[nodiscard]] Board boardAround(const Ticket &ticket, const Project &project);

} // namespace muster::tickets
