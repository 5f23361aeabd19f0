#pragma once

#include "core/files/plan.h"
#include "core/tickets/board.h"

/// The rest of a ticket's life. Each takes tickets that were read while no other Muster writes.
namespace muster::tickets {

/// Sets keys of its Routing, and removes those whose value is empty.
[[nodiscard]] Result<Plan> planRouting(const Project &project, const Ticket &ticket,
                                       const QList<std::pair<QString, QString>> &fields);
void noteUnknownDependencies(Plan &plan, const Project &project, const QStringList &slugs);

/// Moves its folder, and carries along its rows in the log, its backlog item, its handoffs, what depends on it and its
/// cost.
[[nodiscard]] Result<Plan> planRename(const Project &project, const Ticket &ticket, const QString &slug);

/// Logs an open ticket as dropped. Its files stay.
[[nodiscard]] Result<Plan> planDrop(const Project &project, const Ticket &ticket, const QString &reason, QDate today);
/// Logs a done or dropped ticket as open again, and takes it out of the archive. Its reports give its stage.
[[nodiscard]] Result<Plan> planReopen(const Project &project, const Ticket &ticket, const QString &reason, QDate today);

/// The done and dropped tickets outside the archive. With a valid date, those that were closed before it.
[[nodiscard]] Result<QStringList> closedSlugs(const Project &project, QDate before = {});
/// Moves closed tickets into the archive.
[[nodiscard]] Result<Plan> planArchive(const Project &project, const QStringList &slugs);

} // namespace muster::tickets
