#include "ui/tickets/graphlayout.h"

#include "ui/kit/theme.h"

namespace muster::ui {
namespace {

constexpr int kColumnGap = 48;
// A longer edge runs behind the cards in its way.
constexpr int kMostColumnsPassed = 8;

// A ticket, or the place where an edge passes a column.
struct Slot
{
    int column = 0;
    qsizetype node = -1;
    QList<qsizetype> before;
    int middle = 0;
    qsizetype group = 0;
};

class GraphBuilder
{
public:
    GraphBuilder(const tickets::Schedule &schedule, QSize nodeSize)
        : m_schedule(schedule)
        , m_nodeSize(nodeSize)
    {
        addNodes();
        addEdges();
        placeSlots();
        for (qsizetype i = 0; i < graph.edges.size(); ++i)
            graph.edges[i].path = pathThrough(m_routes[i]);
    }

    GraphLayout graph;

private:
    void addNodes()
    {
        const QStringList &critical = m_schedule.dependencies->criticalPath();
        const QSet<QString> onPath(critical.begin(), critical.end());
        QList<const tickets::Ticket *> shown = m_schedule.order;
        shown.removeIf([this](const tickets::Ticket *ticket) {
            const auto isForFiles = [](const tickets::Wait &wait) { return wait.reason == tickets::Wait::Files; };
            return m_schedule.dependencies->unblockedBy(ticket->slug) == 0
                   && std::ranges::all_of(m_schedule.waits.value(ticket->slug), isForFiles);
        });
        std::ranges::stable_partition(shown,
                                      [&](const tickets::Ticket *ticket) { return onPath.contains(ticket->slug); });
        for (const tickets::Ticket *ticket : std::as_const(shown)) {
            m_indexes.insert(ticket->slug.toLower(), graph.nodes.size());
            m_slots.append({.column = m_schedule.dependencies->depthOf(ticket->slug),
                            .node = graph.nodes.size(),
                            .group = graph.nodes.size()});
            graph.nodes.append({ticket, {}, onPath.contains(ticket->slug)});
        }
    }

    void addEdges()
    {
        for (qsizetype to = 0; to < graph.nodes.size(); ++to) {
            for (const tickets::Wait &wait : m_schedule.waits.value(graph.nodes[to].ticket->slug)) {
                const qsizetype from = m_indexes.value(wait.slug, -1);
                if (from >= 0 && wait.reason != tickets::Wait::Files)
                    addEdge(from, to, wait.reason == tickets::Wait::Cycle);
            }
        }
    }

    void addEdge(qsizetype from, qsizetype to, bool isInCycle)
    {
        const int span = m_slots[to].column - m_slots[from].column;
        graph.edges.append(
            {from, to, {}, span == 1 && graph.nodes[from].isCritical && graph.nodes[to].isCritical, isInCycle});
        QList<qsizetype> &route = m_routes.emplace_back(QList{from});
        for (int step = 1; step < span && span <= kMostColumnsPassed; ++step) {
            m_slots.append({.column = m_slots[from].column + step, .before = {route.last()}, .group = from});
            route.append(m_slots.size() - 1);
        }
        if (span > 0)
            m_slots[to].before.append(route.last());
        route.append(to);
        const auto [first, second] = std::minmax({groupOf(from), groupOf(to)});
        m_slots[second].group = first;
    }

    qsizetype groupOf(qsizetype slot)
    {
        while (m_slots[slot].group != slot)
            slot = m_slots[slot].group = m_slots[m_slots[slot].group].group;
        return slot;
    }

    // Each as near as it can be to the height of what it depends on.
    void placeSlots()
    {
        QMap<qsizetype, QMap<int, QList<qsizetype>>> bands;
        for (qsizetype i = 0; i < m_slots.size(); ++i)
            bands[groupOf(i)][m_slots[i].column].append(i);
        int top = kGap;
        for (QMap<int, QList<qsizetype>> &columns : bands) {
            int bottom = top;
            for (QList<qsizetype> &column : columns)
                bottom = std::max(bottom, placeColumn(column, top));
            top = bottom + kPadding;
        }
        graph.size.setHeight(top);
    }

    // Returns its bottom.
    int placeColumn(QList<qsizetype> &column, int top)
    {
        for (const qsizetype index : std::as_const(column)) {
            Slot &slot = m_slots[index];
            qint64 sum = 0;
            for (const qsizetype earlier : std::as_const(slot.before))
                sum += m_slots[earlier].middle;
            slot.middle = slot.before.isEmpty() ? 0 : int(sum / slot.before.size());
        }
        std::ranges::stable_sort(column, {}, [this](qsizetype index) { return m_slots[index].middle; });
        for (const qsizetype index : std::as_const(column)) {
            Slot &slot = m_slots[index];
            const int half = slot.node < 0 ? 0 : m_nodeSize.height() / 2;
            slot.middle = std::max(slot.middle, top + half);
            top = slot.middle + half + kPadding;
            if (slot.node >= 0)
                graph.nodes[slot.node].rect = QRect(QPoint(leftOf(slot), slot.middle - half), m_nodeSize);
            graph.size.setWidth(std::max(graph.size.width(), leftOf(slot) + m_nodeSize.width() + kColumnGap));
        }
        return top;
    }

    [[nodiscard]] int leftOf(const Slot &slot) const { return kGap + slot.column * (m_nodeSize.width() + kColumnGap); }

    [[nodiscard]] QPainterPath pathThrough(const QList<qsizetype> &route) const
    {
        const auto rightOf = [this](const Slot &slot) {
            return QPointF(leftOf(slot) + m_nodeSize.width(), slot.middle);
        };
        QPainterPath path(rightOf(m_slots[route[0]]));
        for (const qsizetype index : route.sliced(1)) {
            const Slot &slot = m_slots[index];
            const QPointF start = path.currentPosition();
            // Tickets of a cycle share a column, and their edges go round its right side.
            const bool turnsBack = leftOf(slot) < start.x();
            const QPointF end = turnsBack ? rightOf(slot) : QPointF(leftOf(slot), slot.middle);
            const QPointF reach(kColumnGap * 0.6, 0);
            path.cubicTo(start + reach, turnsBack ? end + reach : end - reach, end);
            if (slot.node < 0)
                path.lineTo(rightOf(slot));
        }
        return path;
    }

    const tickets::Schedule &m_schedule;
    QSize m_nodeSize;
    QHash<QString, qsizetype> m_indexes;
    QList<Slot> m_slots; ///< The nodes' own come first, in their order.
    QList<QList<qsizetype>> m_routes;
};

} // namespace

GraphLayout GraphLayout::of(const tickets::Schedule &schedule, QSize nodeSize)
{
    return GraphBuilder(schedule, nodeSize).graph;
}

} // namespace muster::ui
