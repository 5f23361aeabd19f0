#pragma once

#include "core/tickets/flow/schedule.h"

#include <QPainterPath>

namespace muster::ui {

/// The open tickets that depend on one another, in columns from what comes first. Each group has a band of its own.
struct GraphLayout
{
    struct Node
    {
        const tickets::Ticket *ticket = nullptr;
        QRect rect;
        bool isCritical = false;
    };

    struct Edge
    {
        qsizetype from = 0; ///< The node that must be done first.
        qsizetype to = 0;
        QPainterPath path;
        bool isCritical = false;
        bool isInCycle = false;
    };

    QList<Node> nodes;
    QList<Edge> edges;
    QSize size;

    [[nodiscard]] static GraphLayout of(const tickets::Schedule &schedule, QSize nodeSize);
};

} // namespace muster::ui
