#include "ui/tickets/cardtable.h"

#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTreeView>

namespace muster::ui {

CardTable::CardTable(CardModel &cards)
    : CardViews(cards)
{
    auto *view = new QTreeView;
    // Before it has rows, or each of them is measured.
    view->setUniformRowHeights(true);
    addView(view, [](const Card &) { return true; });
    view->setAccessibleName(tr("Tickets"));
    view->setAccessibleDescription(tr("Alt+1 to Alt+8 sort by a column."));
    view->setRootIsDecorated(false);
    view->setAllColumnsShowFocus(true);
    // In this order, or the rows are first sorted by title.
    view->header()->setSortIndicator(CardModel::Next, Qt::AscendingOrder);
    view->setSortingEnabled(true);

    // Fixed to begin with: fitting them to their contents would measure thousands of rows.
    QHeaderView *header = view->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(CardModel::Title, QHeaderView::Stretch);
    constexpr std::array<int, CardModel::ColumnCount> widthsInDigits = {0, 16, 11, 9, 18, 20, 9, 10};
    for (int column = 0; column < CardModel::ColumnCount; ++column) {
        header->resizeSection(column, widthsInDigits[column] * fontMetrics().horizontalAdvance(u'0'));
        const auto *shortcut = new QShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + column), view);
        connect(shortcut, &QShortcut::activated, view, [view, header, column] {
            const bool reverse =
                header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
            view->sortByColumn(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    connect(view, &QTreeView::doubleClicked, this,
            [this, view](const QModelIndex &index) { emit openRequested(Card(filterOf(view).card(index))); });
    makeColumn(this)->addWidget(view);
}

} // namespace muster::ui
