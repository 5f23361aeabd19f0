#pragma once

#include "core/files/plan.h"
#include "core/tickets/backlog.h"

/// Changes to PENDING.md. Each leaves every other byte as it is. One that is given an item fails with Error::Conflict
/// where the file no longer has it.
namespace muster::tickets {

/// Below the last open item. An open item with the same text is not added again.
[[nodiscard]] Result<Plan> planNewItem(const Project &project, const QString &typed);
[[nodiscard]] Result<Plan> planItemText(const Project &project, const BacklogItem &item, const QString &typed);
[[nodiscard]] Result<Plan> planItemDone(const Project &project, const BacklogItem &item);
/// Puts the item, with all below it, in the place of `other`: above it when moving up, and below it when moving down.
[[nodiscard]] Result<Plan> planItemMove(const Project &project, const BacklogItem &item, const BacklogItem &other);

/// A free slug: the item's mark, else one made from its title.
[[nodiscard]] QString slugForItem(const Project &project, const BacklogItem &item);
/// A new ticket that quotes the item, and its mark on the item.
[[nodiscard]] Result<Plan> planTicketFromBacklog(const Project &project, const BacklogItem &item, const QString &slug);

/// Ticks the items that have this ticket's mark, or opens them again.
[[nodiscard]] Result<> tickItemsOf(Plan &plan, const Project &project, const QString &slug, bool ticked);
/// Changes the slug in marks and after "needs:".
[[nodiscard]] Result<> renameInBacklog(Plan &plan, const Project &project, const QString &from, const QString &to);

} // namespace muster::tickets
