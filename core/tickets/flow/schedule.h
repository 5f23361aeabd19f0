#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Tickets that list the same file, or something within the same folder or glob.
struct Collision
{
    QString path;
    QStringList slugs;
};

/// Why a ticket should not start yet: another, further along, has one of its Files.
struct Wait
{
    QString slug;
    QString path;
};

/// Where an open ticket stands for somebody who wants it to move.
enum class Progress {
    InFlight,
    Blocked, ///< On the lead, or on another ticket.
    Ready,
};

/// What the person does to move a ticket on, or a backlog item.
enum class Action { None, CopyPrompt, EditSpec, Read, Close, MakeTicket };

[[nodiscard]] Action nextActionOf(const Ticket &ticket);

/// Which of the open tickets can be worked on at the same time.
struct Schedule
{
    /// The open tickets, furthest along first. They point into the list that was scheduled.
    QList<const Ticket *> order;
    /// Those whose next step an agent can start now, all at once.
    QStringList parallel;
    QHash<QString, Wait> waits; ///< By the slug that has to wait.
    QList<Collision> collisions;

    [[nodiscard]] Progress progressOf(const Ticket &ticket) const;
};

[[nodiscard]] Schedule scheduleOf(const QList<Ticket> &tickets);

/// A sentence for people.
[[nodiscard]] QString describe(const Wait &wait);

} // namespace muster::tickets
