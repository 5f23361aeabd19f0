#include "core/tickets/board.h"

#include "core/base/parallel.h"
#include "core/tickets/reader.h"

namespace muster::tickets {

Board readBoard(const Project &project, const Workflow &workflow, const std::stop_token &stop)
{
    return refreshBoard({}, {}, project, workflow, stop);
}

Board refreshBoard(const Board &earlier, const QSet<QString> &changed, const Project &project, const Workflow &workflow,
                   const std::stop_token &stop)
{
    Board board;
    const Copies copies(project, kTicketsFolder);
    const Result<QString> log = copies.textOf(kLogFile);
    board.log = parseLog(log.value_or(QString()));
    if (const Result<> merged = log ? checkLogIsMerged(*log) : fail(log.error()); !merged)
        board.problems.append(merged.error().message);
    QHash<QString, std::optional<LogRow>> rows;
    for (const LogRow &row : std::as_const(board.log))
        rows.insert(row.slug.toLower(), row);

    board.tickets = mapInParallel(ticketSlugs(project), [&](const QString &slug) {
        const std::optional<LogRow> row = rows.value(slug.toLower());
        const auto known = std::ranges::lower_bound(earlier.tickets, slug, {}, &Ticket::slug);
        if (known == earlier.tickets.end() || known->slug != slug || changed.contains(slug)
            || known->logRow.has_value() != row.has_value())
            return (stop.stop_requested() ? std::nullopt : readTicketFolder(copies, slug, workflow, row))
                .value_or(Ticket());
        Ticket ticket = *known;
        ticket.logRow = row;
        return ticket;
    });
    board.tickets.removeIf([](const Ticket &ticket) { return ticket.slug.isEmpty(); });

    if (const Result<QList<BacklogItem>> backlog = readBacklog(project))
        board.backlog = *backlog;
    else
        board.problems.append(backlog.error().message);
    QSet<QString> taken;
    for (const Ticket &ticket : std::as_const(board.tickets))
        taken.insert(ticket.slug);
    board.backlog.removeIf([&](const BacklogItem &item) { return item.ticked || !item.slugAmong(taken).isEmpty(); });
    return board;
}

} // namespace muster::tickets
