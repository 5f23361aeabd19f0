#include "ui/shell/places.h"

#include "core/base/tr.h"

namespace muster::ui {

QList<Place> places()
{
    QList<Place> all;

    // Tickets

    // Team

    // Insights

    // Records

    return all;
}

} // namespace muster::ui
