#include "ui/tickets/cardboard.h"

#include "ui/kit/widgets.h"
#include "ui/tickets/carddelegate.h"
#include "ui/tickets/stagecolumn.h"

#include <QKeyEvent>

namespace muster::ui {

namespace {

// Up to this many tickets in progress, seeing every column matters more than seeing far down each.
constexpr int kMostCardsInTwoRows = 30;

} // namespace

CardBoard::CardBoard(CardModel &cards, OpenProject &project)
    : CardViews(cards)
    , m_scrolling(makeScrolling(new QWidget))
    , m_upperRow(makeRow(nullptr))
    , m_lowerRow(makeRow(nullptr))
{
    addColumn(std::nullopt);
    for (const tickets::Stage stage : tickets::kStages)
        addColumn(stage);
    m_columns.last()->fold();
    m_backlog = new BacklogEditor(project, *this, *m_columns.first());
    m_upperRow->addStretch();
    m_lowerRow->addStretch();
    QVBoxLayout *rows = makeColumn(m_scrolling->widget());
    rows->addLayout(m_upperRow, 1);
    rows->addLayout(m_lowerRow);
    makeColumn(this)->addWidget(m_scrolling);
    connect(this, &CardViews::shownChanged, this, &CardBoard::arrangeColumns);
}

void CardBoard::addColumn(std::optional<tickets::Stage> stage)
{
    auto *column = new StageColumn(columnLabel(stage), stage ? colorOf(*stage) : &Theme::muted);
    addView(&column->list(), [stage](const Card &card) { return card.stage() == stage; });
    column->list().viewport()->installEventFilter(this);
    column->followCount();
    connect(this, &CardViews::shownChanged, column, &StageColumn::followCount);
    m_upperRow->addWidget(column, 1);
    m_columns.append(column);
}

void CardBoard::arrangeColumns()
{
    const auto countIn = [this](qsizetype column) { return views()[column]->model()->rowCount(); };
    const qsizetype dropped = m_columns.size() - 1;
    m_columns[dropped]->setVisible(countIn(dropped) > 0);
    int needed = -kGap;
    for (const StageColumn *column : std::as_const(m_columns))
        needed += column->isHidden() && column == m_columns[dropped] ? 0 : column->minimumWidth() + kGap;
    const int inProgress = shownCount() - countIn(0) - countIn(dropped - 1) - countIn(dropped);
    const bool twoRows = needed > width() && inProgress <= kMostCardsInTwoRows;
    if (std::exchange(m_hasTwoRows, twoRows) == twoRows)
        return;
    // The lower row is what has been built.
    QHBoxLayout *row = twoRows ? m_lowerRow : m_upperRow;
    for (StageColumn *column : m_columns.mid(1 + qsizetype(tickets::Stage::Built))) {
        (twoRows ? m_upperRow : m_lowerRow)->removeWidget(column);
        row->insertWidget(row->count() - 1, column, 1);
    }
    static_cast<QBoxLayout *>(m_scrolling->widget()->layout())->setStretchFactor(m_lowerRow, twoRows ? 1 : 0);
}

void CardBoard::resizeEvent(QResizeEvent * /*event*/)
{
    arrangeColumns();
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
    else if (card.item)
        m_backlog->edit(index);
    else
        emit openRequested(card);
}

void CardBoard::stepSideways(QAbstractItemView *from, int step)
{
    for (qsizetype i = views().indexOf(from) + step; i >= 0 && i < views().size(); i += step) {
        QAbstractItemView *view = views()[i];
        if (view->isHidden() || view->model()->rowCount() == 0)
            continue;
        const QModelIndex beside = view->indexAt({kGap, from->visualRect(from->currentIndex()).center().y()});
        view->setCurrentIndex(beside.isValid() ? beside : view->model()->index(view->model()->rowCount() - 1, 0));
        view->setFocus();
        return;
    }
}

} // namespace muster::ui
