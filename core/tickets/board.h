#pragma once

#include "core/tickets/backlog.h"
#include "core/tickets/ticket.h"

#include <stop_token>

namespace muster::tickets {

/// Everything that a project's tickets, log and backlog say.
struct Board
{
    QList<Ticket> tickets; ///< By slug.
    QList<LogRow> log;
    /// The open items that have no ticket yet.
    QList<BacklogItem> backlog;
    /// Why the log or the backlog could not be read.
    QStringList problems;
};

/// Reads on several threads. One bad file never hides the others.
[[nodiscard]] Board readBoard(const Project &project, const Workflow &workflow, const std::stop_token &stop = {});

/// The board that `earlier` has become. Of its tickets it reads again only those in `changed` and those whose row in
/// the log came or went.
[[nodiscard]] Board refreshBoard(const Board &earlier, const QSet<QString> &changed, const Project &project,
                                 const Workflow &workflow, const std::stop_token &stop = {});

} // namespace muster::tickets
