#pragma once

#include "ui/tickets/backlogeditor.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace muster::ui {

/// A column for the backlog and one for each stage. Stages come from files, so only backlog items can be dragged.
class CardBoard : public CardViews
{
    Q_OBJECT

public:
    CardBoard(CardModel &cards, OpenProject &project);

    [[nodiscard]] BacklogEditor &backlog() const { return *m_backlog; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addColumn(std::optional<tickets::Stage> stage);
    void arrangeColumns();
    void click(QAbstractItemView *view, const QPoint &position);
    void stepSideways(QAbstractItemView *from, int step);

    QScrollArea *m_scrolling;
    QHBoxLayout *m_upperRow;
    QHBoxLayout *m_lowerRow;
    QList<StageColumn *> m_columns;
    BacklogEditor *m_backlog = nullptr;
    bool m_hasTwoRows = false;
};

} // namespace muster::ui
