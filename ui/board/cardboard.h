#pragma once

#include "ui/board/cardviews.h"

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
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addColumn(std::optional<tickets::Stage> stage);
    void click(QAbstractItemView *view, const QPoint &position);
    void stepSideways(QAbstractItemView *from, int step);

    QScrollArea *m_scrolling;
};

} // namespace muster::ui
