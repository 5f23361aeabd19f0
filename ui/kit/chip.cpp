#include "ui/kit/chip.h"

#include <QPainter>

namespace muster::ui {
namespace {

QFont chipFont()
{
    return scaledFont(0.85, QFont::Medium);
}

} // namespace

Chip::Chip(const QString &text, ThemeColor color)
    : m_color(color)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::setColor(ThemeColor color)
{
    m_color = color;
    update();
}

QSize Chip::sizeHint() const
{
    return chipSize(text());
}

void Chip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintChip(painter, {0, 0}, text(), theme().*m_color);
}

QSize chipSize(const QString &text)
{
    const QFontMetrics metrics(chipFont());
    return {metrics.horizontalAdvance(text) + 2 * kGap, metrics.height() + 6};
}

QRect paintChip(QPainter &painter, const QPoint &topLeft, const QString &text, const QColor &color)
{
    const QRect rect(topLeft, chipSize(text));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().wash(color));
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    painter.setPen(color);
    painter.setFont(chipFont());
    painter.drawText(rect, Qt::AlignCenter, text);
    painter.restore();
    return rect;
}

} // namespace muster::ui
