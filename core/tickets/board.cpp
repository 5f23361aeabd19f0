#include "core/tickets/board.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/tickets/flow/problems.h"
#include "core/tickets/parsecache.h"
#include "core/tickets/reader.h"

namespace muster::tickets {
namespace {

Fate fateBy(const LogRow &closing)
{
    return closing.kind() == LogRow::Dropped ? Fate::Dropped : Fate::Done;
}

// For an archived ticket that no row closes. A merge can bring its reopening without the move.
Fate fateInArchive(Board &board, const QString &slug)
{
    if (std::ranges::none_of(board.log,
                             [&](const LogRow &row) { return row.slug.compare(slug, Qt::CaseInsensitive) == 0; }))
        return Fate::Done;
    board.problems.append(Tr::tr("%1 was reopened, but is in the archive. `muster reopen %1` takes it out.").arg(slug));
    return Fate::Open;
}

void takeBacklog(Board &board, const QList<BacklogItem> &items, const std::function<bool(const QString &)> &hasFolder)
{
    for (const BacklogItem &item : items) {
        // What is still open after its ticket was done is work of its own.
        const bool hasTicket = !item.mark.isEmpty() && hasFolder(item.mark);
        if (hasTicket && !item.needs.isEmpty())
            board.needs[item.mark] += item.needs + u',';
        if (!item.ticked && (hasTicket ? board.fateOf(item.mark) == Fate::Done : !item.isStep))
            board.backlog.append(item);
    }
}

Board readChanged(const Board &earlier, const QSet<QString> &changed, const Project &project, const Workflow &workflow,
                  Reading reading, const std::stop_token &stop)
{
    Board board;
    const Copies copies(project, project.layout().ticketsFolder);
    QStringList places;
    Result<QString> log;
    Result<QList<BacklogItem>> backlog;
    const QList<std::function<void()>> readings = {[&] {
                                                       log = copies.textOf(project.layout().logFile());
                                                       board.log = parseLog(log.value_or(QString()));
                                                   },
                                                   [&] {
                                                       places = ticketPlaces(project);
                                                       backlog = readBacklog(project);
                                                   }};
    std::ignore = mapInParallel(readings, [](const auto &read) { return read(), true; });
    if (const Result<> merged = log ? checkLogIsMerged(*log) : fail(log.error()); !merged)
        board.problems.append(merged.error().message);
    if (!backlog)
        board.problems.append(backlog.error().message);
    if (const QStringList left =
            project.layout() == Layout() ? QStringList() : slugsWithSpecIn(project.root(), Layout());
        !left.isEmpty())
        board.problems.append(
            Tr::tr("The tickets are in %1, but %2 still has %3. Staff the project again to move them.")
                .arg(project.layout().ticketsFolder, kUsualTicketsFolder, someOf(left)));

    const QHash<QString, const LogRow *> rows = closingRows(board.log);
    board.fates.reserve(rows.size());
    for (const auto &[slug, row] : rows.asKeyValueRange())
        board.fates.insert(slug, fateBy(*row));
    QSet<QString> folders;
    folders.reserve(places.size());
    places.removeIf([&](const QString &place) {
        const bool isArchived = place.contains(u'/');
        const QString slug = (isArchived ? place.section(u'/', 1) : place).toLower();
        if (isArchived && !board.fates.contains(slug) && !folders.contains(slug))
            board.fates.insert(slug, fateInArchive(board, slug));
        const Fate fate = board.fates.value(slug, Fate::Unknown);
        if (folders.contains(slug) && isArchived)
            return true;
        folders.insert(slug);
        board.doneCount += fate == Fate::Done ? 1 : 0;
        board.droppedCount += fate == Fate::Dropped ? 1 : 0;
        return isArchived ? reading != Reading::WithArchive : reading == Reading::OpenTickets && fate != Fate::Unknown;
    });

    std::optional<ParseCache> cache;
    if (earlier.tickets.isEmpty() && places.size() >= ParseCache::kFewestTickets && project.checkouts().size() == 1)
        cache.emplace(project);
    board.tickets = mapInParallel(places, [&](const QString &place) {
        const LogRow *closing = rows.value(place.sliced(place.indexOf(u'/') + 1).toLower());
        const std::optional<LogRow> row = closing ? std::optional(*closing) : std::nullopt;
        const Ticket *known = earlier.find(place);
        if (!known || changed.contains(place) || earlier.fateOf(place) != (row ? fateBy(*row) : Fate::Open))
            return (stop.stop_requested() ? std::nullopt
                                          : readTicketFolder(copies, place, workflow, row, cache ? &*cache : nullptr))
                .value_or(Ticket());
        Ticket ticket = *known;
        ticket.logRow = row;
        return ticket;
    });
    if (cache)
        cache->save();
    board.tickets.removeIf([](const Ticket &ticket) { return ticket.slug.isEmpty(); });
    if (reading == Reading::WithArchive)
        std::ranges::stable_sort(board.tickets, {}, &Ticket::slug);
    for (const Ticket &ticket : std::as_const(board.tickets)) {
        if (!ticket.logRow)
            board.fates.insert(ticket.slug.toLower(), Fate::Open);
    }
    takeBacklog(board, backlog.value_or(QList<BacklogItem>()),
                [&](const QString &mark) { return folders.contains(mark) && board.fates.contains(mark); });
    return board;
}

} // namespace

QStringList Board::dependenciesOf(const Ticket &ticket) const
{
    QStringList slugs = ticket.spec.routing.dependsOn;
    if (!needs.contains(ticket.slug))
        return slugs;
    // "needs: a decision on pricing" is about no ticket.
    for (const QString &slug : slugsListedIn(needs[ticket.slug])) {
        if (!slugs.contains(slug) && (fateOf(slug) != Fate::Unknown || slug.contains(u'-')))
            slugs.append(slug);
    }
    return slugs;
}

const Ticket *Board::find(const QString &slug) const
{
    const auto found = std::ranges::lower_bound(tickets, slug, {}, &Ticket::slug);
    return found != tickets.end() && found->slug == slug ? &*found : nullptr;
}

Board readBoard(const Project &project, const Workflow &workflow, Reading reading, const std::stop_token &stop)
{
    return readChanged({}, {}, project, workflow, reading, stop);
}

Board refreshBoard(const Board &earlier, const QSet<QString> &changed, const Project &project, const Workflow &workflow,
                   const std::stop_token &stop)
{
    return readChanged(earlier, changed, project, workflow, Reading::AllTickets, stop);
}

Board boardAround(const Ticket &ticket, const Project &project)
{
    Board board{.tickets = {ticket}};
    // What cannot be read is named wherever the whole board is.
    if (const QString text = Copies(project).textOf(kBacklogFile).value_or(QString());
        text.contains(ticket.slug) && text.contains(u"needs:", Qt::CaseInsensitive))
        takeBacklog(board, parseBacklog(text).value_or(QList<BacklogItem>()),
                    [&](const QString &mark) { return mark == ticket.slug; });
    const QStringList needed = ticket.spec.routing.dependsOn + slugsListedIn(board.needs.value(ticket.slug));
    if (needed.isEmpty())
        return board;
    const QString text = Copies(project).textOf(project.layout().logFile()).value_or(QString());
    for (const QString &slug : needed) {
        board.log = text.contains(slug, Qt::CaseInsensitive) ? parseLog(text, slug) : QList<LogRow>();
        if (const LogRow *row = closingRows(board.log).value(slug))
            board.fates.insert(slug, fateBy(*row));
        else if (isTicket(project, slug) || isArchived(project, slug))
            board.fates.insert(slug, isTicket(project, slug) ? Fate::Open : fateInArchive(board, slug));
    }
    return board;
}

} // namespace muster::tickets
