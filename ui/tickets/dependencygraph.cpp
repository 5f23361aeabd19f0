#include "ui/tickets/dependencygraph.h"

#include "ui/kit/widgets.h"
#include "ui/tickets/carddelegate.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace muster::ui {
namespace {

constexpr int kNodeWidthInDigits = 23;
constexpr qreal kFadedOpacity = 0.35;
constexpr qreal kArrowSize = 7;

} // namespace

DependencyGraph::DependencyGraph()
{
    setAccessibleName(tr("Dependencies"));
    setLook(this, "clear");
    setFocusPolicy(Qt::StrongFocus);
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(kPageMargin);
}

void DependencyGraph::setState(const std::shared_ptr<const BoardState> &state)
{
    const QString selected = m_graph.nodes.isEmpty() ? QString() : m_graph.nodes[m_current].ticket->slug;
    m_graph = GraphLayout::of(
        state->schedule, {kNodeWidthInDigits * fontMetrics().horizontalAdvance(u'0'), CardDelegate::briefHeight()});
    m_state = state;
    const auto found =
        std::ranges::find(m_graph.nodes, selected, [](const GraphLayout::Node &node) { return node.ticket->slug; });
    m_current = found == m_graph.nodes.end() ? 0 : found - m_graph.nodes.begin();
    fitScrollBars();
    viewport()->update();
}

void DependencyGraph::setFilterText(const QString &text)
{
    m_query = CardQuery(text);
    viewport()->update();
}

Card DependencyGraph::cardOf(qsizetype node) const
{
    const tickets::Ticket *ticket = m_graph.nodes[node].ticket;
    return {ticket->slug, {m_state, ticket}, {}, m_state->schedule.waits.value(ticket->slug)};
}

QPoint DependencyGraph::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

qsizetype DependencyGraph::nodeAt(const QPoint &position) const
{
    const auto found = std::ranges::find_if(
        m_graph.nodes, [&](const GraphLayout::Node &node) { return node.rect.contains(position + scrolled()); });
    return found == m_graph.nodes.end() ? -1 : found - m_graph.nodes.begin();
}

void DependencyGraph::fitScrollBars()
{
    const QSize beyond = m_graph.size - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, beyond.width()));
    verticalScrollBar()->setRange(0, std::max(0, beyond.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void DependencyGraph::resizeEvent(QResizeEvent * /*event*/)
{
    fitScrollBars();
}

void DependencyGraph::select(qsizetype node)
{
    m_current = node;
    const QRect rect = m_graph.nodes[node].rect.marginsAdded({kGap, kGap, kGap, kGap});
    horizontalScrollBar()->setValue(
        std::min(rect.left(), std::max(scrolled().x(), rect.right() - viewport()->width())));
    verticalScrollBar()->setValue(std::min(rect.top(), std::max(scrolled().y(), rect.bottom() - viewport()->height())));
    setAccessibleDescription(cardOf(node).description());
    viewport()->update();
}

// To the nearest that way, by preference straight ahead.
void DependencyGraph::step(QPoint direction)
{
    const auto distanceTo = [&](const GraphLayout::Node &node) {
        const QPoint way = node.rect.center() - m_graph.nodes[m_current].rect.center();
        const int ahead = QPoint::dotProduct(way, direction);
        return ahead > 0 ? ahead + 4 * (way.manhattanLength() - ahead) : std::numeric_limits<int>::max();
    };
    if (const auto nearest = std::ranges::min_element(m_graph.nodes, {}, distanceTo);
        distanceTo(*nearest) < std::numeric_limits<int>::max())
        select(nearest - m_graph.nodes.begin());
}

void DependencyGraph::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!m_graph.nodes.isEmpty() && directions.contains(event->key()))
        step(directions[event->key()]);
    else if (!m_graph.nodes.isEmpty() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit openRequested(cardOf(m_current));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void DependencyGraph::mouseReleaseEvent(QMouseEvent *event)
{
    if (const qsizetype node = nodeAt(event->position().toPoint()); node >= 0 && event->button() == Qt::LeftButton) {
        m_current = node;
        emit openRequested(cardOf(node));
    }
}

void DependencyGraph::contextMenuEvent(QContextMenuEvent *event)
{
    const qsizetype node =
        event->reason() == QContextMenuEvent::Mouse || m_graph.nodes.isEmpty() ? nodeAt(event->pos()) : m_current;
    if (node < 0)
        return;
    select(node);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuRequested(cardOf(node), menu);
    menu->popup(event->globalPos());
}

bool DependencyGraph::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const qsizetype node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node < 0 ? QString() : plainToolTip(cardOf(node).description()));
    return true;
}

void DependencyGraph::paintEdge(QPainter &painter, const GraphLayout::Edge &edge) const
{
    QColor color = edge.isInCycle ? theme().danger : edge.isCritical ? theme().accent : theme().muted;
    const bool isFollowed = hasFocus() && (edge.from == m_current || edge.to == m_current);
    if (!edge.isInCycle && !edge.isCritical && !isFollowed)
        color.setAlphaF(0.5F);
    painter.strokePath(edge.path,
                       QPen(color, edge.isCritical ? 2.5 : 1.3, edge.isInCycle ? Qt::DashLine : Qt::SolidLine));
    const QPointF tip = edge.path.currentPosition();
    const qreal back = tip.x() > m_graph.nodes[edge.to].rect.center().x() ? kArrowSize : -kArrowSize;
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({tip, tip + QPointF(back, -kArrowSize * 0.6), tip + QPointF(back, kArrowSize * 0.6)}));
    color.setAlphaF(1);
    painter.fillPath(arrow, color);
}

void DependencyGraph::paintNode(QPainter &painter, qsizetype node) const
{
    const Card card = cardOf(node);
    const bool isCurrent = hasFocus() && node == m_current;
    const bool isCritical = m_graph.nodes[node].isCritical;
    const QRect &rect = m_graph.nodes[node].rect;
    painter.setOpacity(m_query.accepts(card) ? 1 : kFadedOpacity);
    if (isCurrent) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(-3, -3, 3, 3), kRadius + 3, kRadius + 3);
    }
    painter.setPen(isCritical ? theme().accent : theme().border);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
    CardDelegate::paintBrief(painter, rect, card);
}

void DependencyGraph::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-scrolled());
    const QRect shown = event->rect().translated(scrolled()).marginsAdded({kGap, kGap, kGap, kGap});
    for (const bool critical : {false, true}) {
        for (const GraphLayout::Edge &edge : std::as_const(m_graph.edges)) {
            if (edge.isCritical == critical && edge.path.controlPointRect().adjusted(0, -1, 0, 1).intersects(shown))
                paintEdge(painter, edge);
        }
    }
    for (qsizetype node = 0; node < m_graph.nodes.size(); ++node) {
        if (m_graph.nodes[node].rect.intersects(shown))
            paintNode(painter, node);
    }
}

} // namespace muster::ui
