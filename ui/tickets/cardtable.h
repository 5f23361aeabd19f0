#pragma once

#include "ui/tickets/cardviews.h"

namespace muster::ui {

/// The cards as rows, sortable by any column.
class CardTable : public CardViews
{
    Q_OBJECT

public:
    explicit CardTable(CardModel &cards);
};

} // namespace muster::ui
