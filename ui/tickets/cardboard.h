#pragma once

#include "ui/tickets/cardviews.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace muster::ui {

class StageColumn;

/// A column for the backlog and one for each stage. Stages come from files, so cards cannot be dragged.
class CardBoard : public CardViews
{
    Q_OBJECT

public:
    explicit CardBoard(CardModel &cards);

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
    bool m_hasTwoRows = false;
};

} // namespace muster::ui
