#pragma once

#include "core/tickets/spec/routing.h"

/// Open work that another tracker holds.
namespace muster::importing {

struct WorkItem
{
    QString id;   ///< Unique in its tracker, and the same from one import to the next.
    QString link; ///< A URL, or a path from the project's root.
    QString title;
    QString name; ///< What its slug is made from, where that is not the title.
    QString text; ///< Markdown.
    QStringList criteria;
    tickets::Priority priority = tickets::Priority::Normal;
    QStringList labels;
    QStringList dependsOn; ///< Ids. Those of work that is not open are passed over.
};

struct Work
{
    QString tracker; ///< Such as "beads".
    QList<WorkItem> items;
    /// What could not be read, and was left out.
    QStringList problems;
};

/// For the words that trackers use, such as "urgent", "P1" and "priority: low". Nothing for any other.
[[nodiscard]] std::optional<tickets::Priority> priorityMeantBy(const QString &word);

/// Adds Markdown to the item: a list under a heading such as "Acceptance criteria" to its criteria, and the rest to its
/// text.
void addMarkdown(WorkItem &item, const QString &markdown);
/// Each item of a list, or else each line.
void addCriteria(WorkItem &item, const QString &markdown);
/// Nothing where `text` is empty.
void addSection(WorkItem &item, const QString &title, const QString &text);

} // namespace muster::importing
