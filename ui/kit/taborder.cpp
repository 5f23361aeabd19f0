#include "ui/kit/taborder.h"

#include <QBoxLayout>

namespace muster::ui {
namespace {

std::pair<int, int> readingPosition(const QRect &rect)
{
    return {rect.top(), rect.left()};
}

void addLaidOut(QWidgetList &widgets, QLayout *layout)
{
    QList<QLayoutItem *> items;
    for (int i = 0; i < layout->count(); ++i)
        items.append(layout->itemAt(i));
    if (!qobject_cast<QBoxLayout *>(layout))
        std::ranges::stable_sort(items, {}, [](const QLayoutItem *item) { return readingPosition(item->geometry()); });
    for (QLayoutItem *item : std::as_const(items)) {
        if (item->layout())
            addLaidOut(widgets, item->layout());
        else if (item->widget())
            widgets.append(item->widget());
    }
}

// `widget` and all that is shown inside it. `kept` has its place even where it has just been hidden.
void addInReadingOrder(QWidgetList &widgets, QWidget *widget, const QWidget *kept = nullptr)
{
    widgets.append(widget);
    QWidgetList children;
    if (widget->layout())
        addLaidOut(children, widget->layout());
    QWidgetList placedByHand = widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    placedByHand.removeIf([&](QWidget *child) { return children.contains(child); });
    std::ranges::stable_sort(placedByHand, {}, [](const QWidget *child) { return readingPosition(child->geometry()); });

    for (QWidget *child : children + placedByHand) {
        if ((!child->isHidden() || child->isAncestorOf(kept)) && !child->isWindow())
            addInReadingOrder(widgets, child, kept);
    }
}

bool isTabStop(const QWidget *widget)
{
    return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
}

} // namespace

QWidgetList tabStops(QWidget *container)
{
    QWidgetList widgets;
    addInReadingOrder(widgets, container);
    widgets.removeIf(std::not_fn(isTabStop));
    return widgets;
}

bool moveFocus(QWidget *window, bool forward)
{
    QWidgetList widgets;
    const QWidget *focused = window->focusWidget();
    addInReadingOrder(widgets, window, focused);
    // A control that goes away hands the focus back to the one before it, which is nearer to the work than the next.
    if (!forward || (focused && !focused->isVisibleTo(window)))
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(focused) + 1);
    const auto next = std::ranges::find_if(
        widgets, [window](const QWidget *each) { return isTabStop(each) && each->isVisibleTo(window); });
    if (next == widgets.end())
        return false;
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace muster::ui
