#include "core/tickets/flow/dependencies.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kLongestCycleNamed = 12;

} // namespace

Dependencies::Dependencies(const Board &board)
{
    const auto nodeFor = [this](const QString &slug) {
        if (indexOf(slug) < 0) {
            m_indexes.insert(slug.toLower(), m_nodes.size());
            m_nodes.append({slug});
        }
        return indexOf(slug);
    };
    for (const Ticket &ticket : board.tickets) {
        for (const QString &slug : ticket.next ? board.dependenciesOf(ticket) : QStringList()) {
            if (board.fateOf(slug) != Fate::Open)
                continue;
            const qsizetype dependent = nodeFor(ticket.slug);
            const qsizetype dependency = nodeFor(slug);
            m_nodes[dependency].dependents.append(dependent);
        }
    }
    followDependents();
    measureChains();
}

// A walk from each ticket counts what waits for it, and finds the shortest cycle through it.
void Dependencies::followDependents()
{
    const QList<Node> nodes = m_nodes;
    std::vector<qsizetype> lastWalk(nodes.size(), -1);
    std::vector<qsizetype> reachedFrom(nodes.size());
    std::vector<qsizetype> queue;
    for (qsizetype start = 0; start < nodes.size(); ++start) {
        queue.assign(1, start);
        for (size_t next = 0; next < queue.size(); ++next) {
            for (const qsizetype dependent : nodes[queue[next]].dependents) {
                if (std::exchange(lastWalk[dependent], start) == start)
                    continue;
                reachedFrom[dependent] = queue[next];
                if (dependent != start)
                    queue.push_back(dependent);
            }
        }
        Node &node = m_nodes[start];
        node.unblocks = int(queue.size()) - 1;
        if (lastWalk[start] != start)
            continue;
        node.cycle = {node.slug};
        qsizetype at = reachedFrom[start];
        for (; at != start && node.cycle.size() < kLongestCycleNamed; at = reachedFrom[at])
            node.cycle.append(nodes[at].slug);
        node.cycle += at == start ? QStringList{node.slug} : QStringList{u"…"_s, node.slug};
    }
}

// Whatever depends on a ticket unblocks fewer than that does, so this order has each after its dependencies.
void Dependencies::measureChains()
{
    std::vector<qsizetype> order(m_nodes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [this](qsizetype index) { return m_nodes[index].unblocks; });
    std::vector<qsizetype> before(m_nodes.size(), -1);
    for (const qsizetype index : order) {
        const Node node = m_nodes[index];
        for (const qsizetype dependent : node.dependents) {
            if (Node &later = m_nodes[dependent]; later.unblocks < node.unblocks && later.depth <= node.depth) {
                later.depth = node.depth + 1;
                before[dependent] = index;
            }
        }
    }
    const auto deepest = std::ranges::max_element(m_nodes, {}, &Node::depth);
    for (qsizetype at = m_nodes.isEmpty() || deepest->depth == 0 ? -1 : deepest - m_nodes.begin(); at >= 0;
         at = before[at])
        m_criticalPath.prepend(m_nodes[at].slug);
}

} // namespace muster::tickets
