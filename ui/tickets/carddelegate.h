#pragma once

#include "ui/tickets/cardmodel.h"

#include <QStyledItemDelegate>

namespace muster::ui {

/// Draws the cards of a CardFilter. Those of one column are all the same height, so a long one costs nothing to lay
/// out.
class CardDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where the card's action button is, given where the card is. Empty where it has none.
    [[nodiscard]] static QRect actionRect(const Card &card, const QRect &itemRect);

    /// A ticket in less room, as the graph has it: its slug, title and stage, without a frame.
    static void paintBrief(QPainter &painter, const QRect &rect, const Card &card);
    [[nodiscard]] static int briefHeight();

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace muster::ui
