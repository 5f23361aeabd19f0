#pragma once

#include "core/tickets/board.h"

namespace muster::tickets {

/// How a board's open tickets depend on each other.
class Dependencies
{
public:
    explicit Dependencies(const Board &board);

    /// How many open tickets wait for this one, directly or not.
    [[nodiscard]] int unblockedBy(const QString &slug) const { return m_nodes.value(indexOf(slug)).unblocks; }
    /// The length of the longest chain of open tickets that must be done before it.
    [[nodiscard]] int depthOf(const QString &slug) const { return m_nodes.value(indexOf(slug)).depth; }
    /// A way from the ticket back to itself, each depending on the next. Empty where it is in no cycle.
    [[nodiscard]] QStringList cycleOf(const QString &slug) const { return m_nodes.value(indexOf(slug)).cycle; }
    /// The longest chain, from what comes first. Empty where no open ticket depends on another.
    [[nodiscard]] const QStringList &criticalPath() const { return m_criticalPath; }

private:
    struct Node
    {
        QString slug;
        QList<qsizetype> dependents;
        int unblocks = 0;
        int depth = 0;
        QStringList cycle;
    };

    [[nodiscard]] qsizetype indexOf(const QString &slug) const { return m_indexes.value(slug.toLower(), -1); }
    void followDependents();
    void measureChains();

    QList<Node> m_nodes;
    QHash<QString, qsizetype> m_indexes;
    QStringList m_criticalPath;
};

} // namespace muster::tickets
