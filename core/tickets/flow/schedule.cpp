#include "core/tickets/flow/schedule.h"

#include "core/base/tr.h"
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

} // namespace

Schedule scheduleOf(const QList<Ticket> &tickets)
{
    Schedule schedule;
    QMap<QString, QStringList> listings;
    for (const Ticket &ticket : tickets) {
        if (ticket.next)
            schedule.order.append(&ticket);
        for (const QString &path : holdsFiles(ticket) ? ticket.spec.files : QStringList())
            listings[path].append(ticket.slug);
    }
    std::ranges::stable_sort(schedule.order, std::greater(), &Ticket::stage);
    const QHash<QString, QStringList> overlaps = overlapsAmong(listings, schedule.collisions);

    QHash<QString, Wait> held;
    for (const Ticket *ticket : std::as_const(schedule.order)) {
        const QStringList files = holdsFiles(*ticket) ? ticket->spec.files : QStringList();
        const bool isAgents = ticket->next->duty != Duty::Manager && ticket->next->duty != Duty::Planner;
        const auto taken = std::ranges::find_if(files, [&](const QString &path) { return held.contains(path); });
        if (isAgents && taken != files.end()) {
            schedule.waits.insert(ticket->slug, held.value(*taken));
            continue;
        }
        if (ticket->next->who.level)
            schedule.parallel.append(ticket->slug);
        for (const QString &path : files) {
            for (const QString &reached : overlaps.value(path) + QStringList{path})
                held.insert(reached, held.value(reached, {ticket->slug, path}));
        }
    }
    return schedule;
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

QString describe(const Wait &wait)
{
    return Tr::tr("Waits for %1, which also changes %2.").arg(wait.slug, wait.path);
}

} // namespace muster::tickets
