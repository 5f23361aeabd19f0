#include "core/tickets/board.h"

#include "core/base/parallel.h"
#include "core/project/worktrees.h"
#include "core/tickets/reader.h"

namespace muster::tickets {

Board readBoard(const QString &root, const Workflow &workflow, const std::stop_token &stop)
{
    return refreshBoard({}, {}, root, workflow, stop);
}

Board refreshBoard(const Board &earlier, const QSet<QString> &changed, const QString &root, const Workflow &workflow,
                   const std::stop_token &stop)
{
    Board board;
    const Result<QString> log = readTextInside(root, kLogFile);
    if (!log && log.error().code != Error::NotFound)
        board.problems.append(log.error().message);
    board.log = parseLog(log.value_or(QString()));
    QHash<QString, std::optional<LogRow>> rows;
    for (const LogRow &row : std::as_const(board.log))
        rows.insert(row.slug.toLower(), row);

    const QStringList slugs = ticketSlugs(root);
    const QStringList worktrees = linkedWorktrees(root);
    board.tickets = mapInParallel(slugs, [&](const QString &slug) {
        const std::optional<LogRow> row = rows.value(slug.toLower());
        const auto known = std::ranges::lower_bound(earlier.tickets, slug, {}, &Ticket::slug);
        if (known == earlier.tickets.end() || known->slug != slug || changed.contains(slug)
            || known->logRow.has_value() != row.has_value())
            return stop.stop_requested() ? Ticket() : readTicketFolder(root, slug, workflow, row, worktrees);
        Ticket ticket = *known;
        ticket.logRow = row;
        return ticket;
    });

    const Result<QList<BacklogItem>> backlog = readBacklog(root);
    if (!backlog)
        board.problems.append(backlog.error().message);
    board.backlog = backlog.value_or(QList<BacklogItem>());
    const QSet<QString> taken(slugs.begin(), slugs.end());
    board.backlog.removeIf([&](const BacklogItem &item) { return item.ticked || !item.slugAmong(taken).isEmpty(); });
    return board;
}

} // namespace muster::tickets
