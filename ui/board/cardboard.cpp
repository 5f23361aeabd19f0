#include "ui/board/cardboard.h"

#include "ui/board/carddelegate.h"
#include "ui/board/stagecolumn.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>

namespace muster::ui {

CardBoard::CardBoard(CardModel &cards)
    : CardViews(cards)
    , m_scrolling(makeScrolling(new QWidget))
{
    QHBoxLayout *row = makeRow(m_scrolling->widget());
    addColumn(std::nullopt);
    for (const tickets::Stage stage : tickets::kStages)
        addColumn(stage);
    row->addStretch();
    makeColumn(this)->addWidget(m_scrolling);
}

void CardBoard::addColumn(std::optional<tickets::Stage> stage)
{
    auto *column = new StageColumn(columnLabel(stage), stage ? colorOf(*stage) : &Theme::muted);
    addView(&column->list(), [stage](const Card &card) { return card.stage() == stage; });
    column->list().viewport()->installEventFilter(this);
    column->followCount();
    connect(this, &CardViews::shownChanged, column, &StageColumn::followCount);
    static_cast<QHBoxLayout *>(m_scrolling->widget()->layout())->addWidget(column, 1);
}

bool CardBoard::eventFilter(QObject *watched, QEvent *event)
{
    auto *view = qobject_cast<QAbstractItemView *>(watched);
    if (!view && event->type() == QEvent::MouseButtonRelease) {
        if (const auto *mouse = static_cast<QMouseEvent *>(event); mouse->button() == Qt::LeftButton)
            click(qobject_cast<QAbstractItemView *>(watched->parent()), mouse->position().toPoint());
    } else if (!view && event->type() == QEvent::MouseButtonDblClick) {
        // The first click has acted, and another card may have moved under the pointer.
        qobject_cast<QAbstractItemView *>(watched->parent())->clearSelection();
        return true;
    } else if (view && event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent *>(event)->key(); key == Qt::Key_Left || key == Qt::Key_Right) {
            stepSideways(view, key == Qt::Key_Left ? -1 : 1);
            return true;
        }
    } else if (view && event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            view->setCurrentIndex(view->model()->index(std::max(0, view->currentIndex().row()), 0));
        if (reason != Qt::MouseFocusReason && reason != Qt::ActiveWindowFocusReason && !isUpdating())
            m_scrolling->ensureWidgetVisible(view->parentWidget(), kPageMargin, 0);
    }
    return CardViews::eventFilter(watched, event);
}

void CardBoard::click(QAbstractItemView *view, const QPoint &position)
{
    const QModelIndex index = view->indexAt(position);
    if (!view->selectionModel()->isSelected(index))
        return;
    const Card card = filterOf(view).card(index);
    if (CardDelegate::actionRect(card, view->visualRect(index)).contains(position))
        emit actionRequested(card, card.action());
    else
        emit openRequested(card);
}

void CardBoard::stepSideways(QAbstractItemView *from, int step)
{
    for (qsizetype i = views().indexOf(from) + step; i >= 0 && i < views().size(); i += step) {
        QAbstractItemView *view = views()[i];
        if (view->isHidden())
            continue;
        const QModelIndex beside = view->indexAt({kGap, from->visualRect(from->currentIndex()).center().y()});
        view->setCurrentIndex(beside.isValid() ? beside : view->model()->index(view->model()->rowCount() - 1, 0));
        view->setFocus();
        return;
    }
}

} // namespace muster::ui
