#pragma once

#include "ui/tickets/cardmodel.h"
#include "ui/tickets/graphlayout.h"

#include <QAbstractScrollArea>
#include <QMenu>

namespace muster::ui {

/// The open tickets' dependencies, with the critical path picked out. The arrows move between tickets, and Enter opens
/// one.
class DependencyGraph : public QAbstractScrollArea
{
    Q_OBJECT

public:
    DependencyGraph();

    void setState(const std::shared_ptr<const BoardState> &state);
    /// Tickets that do not match are faded, so that the graph keeps its shape.
    void setFilterText(const QString &text);
    [[nodiscard]] const GraphLayout &graph() const { return m_graph; }

signals:
    void openRequested(const muster::ui::Card &card);
    void menuRequested(const muster::ui::Card &card, QMenu *menu);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    [[nodiscard]] Card cardOf(qsizetype node) const;
    [[nodiscard]] QPoint scrolled() const;
    /// -1 where there is none.
    [[nodiscard]] qsizetype nodeAt(const QPoint &position) const;
    void select(qsizetype node);
    void step(QPoint direction);
    void fitScrollBars();
    void paintEdge(QPainter &painter, const GraphLayout::Edge &edge) const;
    void paintNode(QPainter &painter, qsizetype node) const;

    std::shared_ptr<const BoardState> m_state;
    GraphLayout m_graph;
    CardQuery m_query;
    qsizetype m_current = 0;
};

} // namespace muster::ui
