#pragma once

#include "core/project/project.h"

namespace muster::tickets {

/// An item of PENDING.md: a task, or a plain bullet. Open boxes below an open item are its steps, unless they name a
/// ticket that exists.
struct BacklogItem
{
    int line = 0;
    int lastLine = 0;
    bool ticked = false;
    QString text; ///< Its first paragraph as it was written, on one line, without the bullet and the box.
    int lastLineOfText = 0;
    QString title; ///< The same without markup or "needs:".
    QString words; ///< All of it as it was written, with what stands below it.
    QString needs; ///< What follows "needs:".
    /// The slug that it opens or ends with, or gives after "ticket:". No other mention makes it that ticket's.
    QString mark;
    /// It stands below an open item, and is one itself only where its mark is a ticket's.
    bool isStep = false;
    /// The lines of the bullet at the top level that it is, or is in.
    int outerLine = 0;
    int outerLastLine = 0;

    bool operator==(const BacklogItem &) const = default;
};

[[nodiscard]] Result<QList<BacklogItem>> parseBacklog(const QString &text);

/// A project without PENDING.md has none.
[[nodiscard]] Result<QList<BacklogItem>> readBacklog(const Project &project);

/// The size of the bullet and the box that the line of an item opens with. "[~]" and "[-]" are boxes too.
[[nodiscard]] qsizetype openingSizeOf(QStringView line);

} // namespace muster::tickets
