#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

#include <QSet>

namespace muster::tickets {

/// A `- [ ]` item of PENDING.md.
struct BacklogItem
{
    int line = 0;
    bool ticked = false;
    QString title; ///< Its opening, without markup or "needs:".
    QString words; ///< All of it as it was written, without the bullet and the box.
    QString needs; ///< What follows "needs:".
    /// Words in it that are set out the way a slug would be, in order. Those of what it waits for are left out.
    QStringList mentions;

    /// The first of its mentions that is one of `slugs`, or empty.
    [[nodiscard]] QString slugAmong(const QSet<QString> &slugs) const;
    bool operator==(const BacklogItem &) const = default;
};

[[nodiscard]] Result<QList<BacklogItem>> parseBacklog(const QString &text);

/// A project without PENDING.md has none.
[[nodiscard]] Result<QList<BacklogItem>> readBacklog(const Project &project);

/// Ticks the open items that are this ticket's.
[[nodiscard]] Result<> tickBacklog(Plan &plan, const Project &project, const QString &slug);

/// A free slug: the one that the item opens with, as in "gzip-input: read archives", else one made from its title.
[[nodiscard]] QString slugForItem(const Project &project, const BacklogItem &item);

/// A new ticket that quotes the item, and its slug added to the item. Fails with Error::Conflict where PENDING.md no
/// longer has the item.
[[nodiscard]] Result<Plan> planTicketFromBacklog(const Project &project, const BacklogItem &item, const QString &slug);

} // namespace muster::tickets
