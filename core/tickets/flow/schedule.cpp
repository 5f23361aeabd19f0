#include "core/tickets/flow/schedule.h"

#include "core/base/tr.h"
#include "core/tickets/flow/problems.h"
#include "core/tickets/spec/specfiles.h"

namespace muster::tickets {
namespace {

// Until it is closed, a change to a ticket's files for any other reason would undo its review.
bool holdsFiles(const Ticket &ticket)
{
    return ticket.stage > Stage::Draft && ticket.stage < Stage::Done;
}

// For each listed path, the other listed paths that can name the same file.
QHash<QString, QStringList> overlapsAmong(const QMap<QString, QStringList> &listings, QList<Collision> &collisions)
{
    QHash<QString, QStringList> overlaps;
    for (auto wide = listings.begin(); wide != listings.end(); ++wide) {
        // Whatever a path takes in starts with its stem, and so stands beside it in the sorted map.
        const QString stem = fixedStartOf(wide.key());
        Collision collision{wide.key(), wide.value()};
        for (auto other = listings.lowerBound(stem); other != listings.end() && other.key().startsWith(stem); ++other) {
            if (other != wide && overlap(wide.key(), other.key())) {
                overlaps[wide.key()].append(other.key());
                overlaps[other.key()].append(wide.key());
                collision.slugs += other.value();
            }
        }
        collision.slugs.removeDuplicates();
        if (collision.slugs.size() > 1)
            collisions.append(collision);
    }
    return overlaps;
}

QList<Wait> dependencyWaitsOf(const Ticket &ticket, const Schedule &schedule)
{
    QList<Wait> waits;
    for (const QString &slug : schedule.board->dependenciesOf(ticket)) {
        const Fate fate = schedule.board->fateOf(slug);
        const QStringList cycle = schedule.dependencies->cycleOf(ticket.slug);
        if (cycle.value(1).toLower() == slug)
            waits.append({Wait::Cycle, slug, cycle.join(u" → "_s)});
        else if (fate != Fate::Done)
            waits.append({fate == Fate::Open      ? Wait::Dependency
                          : fate == Fate::Dropped ? Wait::Dropped
                                                  : Wait::Missing,
                          slug});
    }
    return waits;
}

// Work that has begun keeps its files whatever its priority. One that waits for a dependency holds none, since that
// may need them.
void shareOutFiles(Schedule &schedule, const QHash<QString, QStringList> &overlaps)
{
    QList<const Ticket *> claimants = schedule.order;
    claimants.removeIf(
        [&](const Ticket *ticket) { return !holdsFiles(*ticket) || schedule.waits.contains(ticket->slug); });
    std::ranges::stable_sort(claimants, std::greater(), &Ticket::stage);
    QHash<QString, Wait> held;
    for (const Ticket *ticket : std::as_const(claimants)) {
        const QStringList &files = ticket->spec.files;
        const bool isAgents = ticket->next->duty != Duty::Manager && ticket->next->duty != Duty::Planner;
        const auto taken = std::ranges::find_if(files, [&](const QString &path) { return held.contains(path); });
        if (isAgents && taken != files.end()) {
            schedule.waits.insert(ticket->slug, {held.value(*taken)});
            continue;
        }
        for (const QString &path : files) {
            for (const QString &reached : overlaps.value(path) + QStringList{path})
                held.insert(reached, held.value(reached, {Wait::Files, ticket->slug, path}));
        }
    }
}

QString sentenceFor(const Wait &wait)
{
    switch (wait.reason) {
    case Wait::Files:
        return Tr::tr("Waits for %1, which also changes %2.").arg(wait.slug, wait.detail);
    case Wait::Missing:
        return Tr::tr("Depends on %1, but there is no such ticket.").arg(wait.slug);
    case Wait::Dropped:
        return Tr::tr("Depends on %1, which was dropped. Reopen that, or take it out of this ticket's dependencies.")
            .arg(wait.slug);
    case Wait::Cycle:
        return Tr::tr("Its dependencies form a cycle: %1.").arg(wait.detail);
    case Wait::Dependency:
        break;
    }
    return Tr::tr("Waits for %1 to be done.").arg(wait.slug);
}

} // namespace

Schedule scheduleOf(const Board &board)
{
    Schedule schedule{&board, std::make_shared<Dependencies>(board)};
    QMap<QString, QStringList> listings;
    for (const Ticket &ticket : board.tickets) {
        if (!ticket.next)
            continue;
        schedule.order.append(&ticket);
        if (const QList<Wait> waits = dependencyWaitsOf(ticket, schedule); !waits.isEmpty())
            schedule.waits.insert(ticket.slug, waits);
        for (const QString &path : holdsFiles(ticket) ? ticket.spec.files : QStringList())
            listings[path].append(ticket.slug);
    }
    QHash<const Ticket *, Rank> ranks;
    for (const Ticket *ticket : std::as_const(schedule.order))
        ranks.insert(ticket, schedule.rankOf(*ticket));
    const auto sortByRank = [&] {
        std::ranges::stable_sort(schedule.order, {}, [&](const Ticket *ticket) { return ranks.value(ticket); });
    };
    sortByRank();
    shareOutFiles(schedule, overlapsAmong(listings, schedule.collisions));
    for (const Ticket *ticket : std::as_const(schedule.order))
        std::get<bool>(ranks[ticket]) = schedule.waits.contains(ticket->slug);
    sortByRank();
    for (const Ticket *ticket : std::as_const(schedule.order)) {
        if (ticket->next->who.level && !schedule.waits.contains(ticket->slug))
            schedule.parallel.append(ticket->slug);
    }
    return schedule;
}

Rank Schedule::rankOf(const Ticket &ticket) const
{
    return {waits.contains(ticket.slug), ticket.spec.routing.priority, -int(ticket.stage),
            -dependencies->unblockedBy(ticket.slug), ticket.created};
}

QStringList Schedule::problemsOf(const Ticket &ticket) const
{
    QStringList problems = ticket.problems;
    for (const Wait &wait : waits.value(ticket.slug)) {
        if (wait.isFault())
            problems.append(sentenceFor(wait));
    }
    return problems;
}

Progress Schedule::progressOf(const Ticket &ticket) const
{
    const bool isWithLead = !ticket.next->who.level && !ticket.canBeClosed();
    if (isWithLead || waits.contains(ticket.slug))
        return Progress::Blocked;
    return ticket.stage == Stage::Ready ? Progress::Ready : Progress::InFlight;
}

Action nextActionOf(const Ticket &ticket)
{
    if (!ticket.next)
        return Action::None;
    if (ticket.stage == Stage::Draft)
        return Action::EditSpec;
    if (ticket.canBeClosed())
        return Action::Close;
    return ticket.next->duty == Duty::Planner ? Action::Read : Action::CopyPrompt;
}

QString nameOf(Wait::Reason reason)
{
    static const std::array names = {u"dependency"_s, u"files"_s, u"missing"_s, u"dropped"_s, u"cycle"_s};
    return names[reason];
}

QString describe(const QList<Wait> &waits)
{
    QStringList dependencies;
    QStringList sentences;
    for (const Wait &wait : waits)
        wait.reason == Wait::Dependency ? dependencies.append(wait.slug) : sentences.append(sentenceFor(wait));
    if (!dependencies.isEmpty())
        sentences.append(sentenceFor({Wait::Dependency, someOf(dependencies)}));
    return sentences.join(u' ');
}

} // namespace muster::tickets
