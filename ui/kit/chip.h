#pragma once

#include "ui/kit/theme.h"

#include <QLabel>

namespace muster::ui {

/// A word on a tinted pill: a level, a verdict, a state.
class Chip : public QLabel
{
public:
    explicit Chip(const QString &text = {}, ThemeColor color = &Theme::muted);

    void setColor(ThemeColor color);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ThemeColor m_color;
};

// The same pill, for delegates and charts.
[[nodiscard]] QSize chipSize(const QString &text);
/// Returns the rectangle that it covered.
QRect paintChip(QPainter &painter, const QPoint &topLeft, const QString &text, const QColor &color);

} // namespace muster::ui
