#pragma once

#include <QWidget>

namespace muster::ui {

/// One of the sidebar's places. It is built when first shown.
class Page : public QWidget
{
public:
    using QWidget::QWidget;

    /// Shows a file or folder that the window has routed here. `line` counts from 1; 0 is nowhere in particular.
    virtual void open(const QString & /*path*/, int /*line*/) {}

    /// Asks about unsaved work. False keeps the project open.
    [[nodiscard]] virtual bool confirmClose() { return true; }
};

} // namespace muster::ui
