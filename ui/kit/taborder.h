#pragma once

#include <QWidget>

/// Tab follows the layout. Qt's own order is that in which controls were made, which goes wrong as soon as a page
/// is built late or a list is filled again.
namespace muster::ui {

/// The controls in `container` that Tab stops at, in reading order.
[[nodiscard]] QWidgetList tabStops(QWidget *container);

/// For a window's QWidget::focusNextPrevChild().
bool moveFocus(QWidget *window, bool forward);

} // namespace muster::ui
