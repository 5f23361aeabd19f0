#pragma once

#include "core/tickets/flow/dependencies.h"

namespace muster::tickets {

/// Tickets that list the same file, or something within the same folder or glob.
struct Collision
{
    QString path;
    QStringList slugs;
};

/// One reason why a ticket should not go on yet.
struct Wait
{
    enum Reason { Dependency, Files, Missing, Dropped, Cycle };

    Reason reason = Dependency;
    QString slug;   ///< What it waits for.
    QString detail; ///< The path that the other ticket holds, or the way round the cycle.

    /// Whether it lasts until somebody changes a spec.
    [[nodiscard]] bool isFault() const { return reason > Files; }
    bool operator==(const Wait &) const = default;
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

/// Lower comes first. It changes only with the ticket, what it waits for and what waits for it.
using Rank = std::tuple<bool, Priority, int, int, qint64>;

/// The order of the open tickets, and which can be worked on at the same time. It points into its board.
struct Schedule
{
    const Board *board = nullptr;
    std::shared_ptr<const Dependencies> dependencies;
    /// Those that do not wait come first; then by priority, how far along they are, how many they unblock, and age.
    QList<const Ticket *> order;
    /// Those whose next step an agent can start now, all at once.
    QStringList parallel;
    QHash<QString, QList<Wait>> waits; ///< By the slug that has to wait.
    QList<Collision> collisions;

    [[nodiscard]] Rank rankOf(const Ticket &ticket) const;
    [[nodiscard]] Progress progressOf(const Ticket &ticket) const;
    /// Its own, and the waits that are faults.
    [[nodiscard]] QStringList problemsOf(const Ticket &ticket) const;
};

[[nodiscard]] Schedule scheduleOf(const Board &board);

/// As in JSON: "dependency", "files".
[[nodiscard]] QString nameOf(Wait::Reason reason);
/// Sentences for people.
[[nodiscard]] QString describe(const QList<Wait> &waits);

} // namespace muster::tickets
