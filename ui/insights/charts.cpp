#include "ui/insights/charts.h"

#include "ui/kit/widgets.h"

#include <QPainter>

namespace muster::ui {
namespace {

constexpr int kBarThickness = 14;
constexpr int kBarRadius = 4;
constexpr int kWidestColumn = 36;
constexpr int kColumnChartHeight = 160;

int barRowHeight(const QFontMetrics &metrics)
{
    return metrics.height() + 12;
}

void fillBar(QPainter &painter, const QRectF &rect, const QColor &color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, kBarRadius, kBarRadius);
}

QColor wholeColorOf(const Bar &bar)
{
    QColor color = theme().*bar.color;
    color.setAlphaF(bar.part < 0 ? 1 : 0.3F);
    return color;
}

int widestOf(const QList<Bar> &bars, QString Bar::*text, const QFontMetrics &metrics)
{
    int widest = 0;
    for (const Bar &bar : bars)
        widest = std::max(widest, metrics.horizontalAdvance(bar.*text) + 1);
    return widest;
}

} // namespace

BarChart::BarChart(Qt::Orientation orientation)
    : m_orientation(orientation)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void BarChart::setBars(const QList<Bar> &bars)
{
    m_bars = bars;
    QStringList spoken;
    for (const Bar &bar : bars)
        spoken.append(u"%1: %2"_s.arg(bar.label, bar.figure));
    setAccessibleDescription(spoken.join(u"; "_s));
    updateGeometry();
    update();
}

QSize BarChart::sizeHint() const
{
    return {240, m_orientation == Qt::Vertical ? kColumnChartHeight : int(m_bars.size()) * barRowHeight(fontMetrics())};
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double largest = std::max(std::ranges::max(m_bars, {}, &Bar::value).value, 1e-9);
    if (m_orientation == Qt::Horizontal)
        paintRows(painter, largest);
    else
        paintColumns(painter, largest);
}

void BarChart::paintRows(QPainter &painter, double largest) const
{
    const QFontMetrics metrics = fontMetrics();
    const int labels = std::min(widestOf(m_bars, &Bar::label, metrics), width() / 3);
    const int figures = widestOf(m_bars, &Bar::figure, metrics);
    QRectF row(0, 0, width(), barRowHeight(metrics));
    for (const Bar &bar : m_bars) {
        painter.setPen(theme().text);
        painter.drawText(row, Qt::AlignVCenter, metrics.elidedText(bar.label, Qt::ElideRight, labels));
        painter.setPen(theme().muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.figure);

        const QRectF track(labels + kPadding, row.center().y() - kBarThickness / 2.0,
                           std::max(0, width() - labels - figures - 2 * kPadding), kBarThickness);
        const auto reaching = [&](double value) {
            return QRectF(track.topLeft(), QSizeF(track.width() * value / largest, kBarThickness));
        };
        fillBar(painter, track, theme().window);
        fillBar(painter, reaching(bar.value), wholeColorOf(bar));
        fillBar(painter, reaching(std::max(0.0, bar.part)), theme().*bar.color);
        row.translate(0, row.height());
    }
}

void BarChart::paintColumns(QPainter &painter, double largest) const
{
    painter.setFont(scaledFont(0.85));
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() + 4;
    const double pitch = double(width()) / double(m_bars.size());
    const double thickness = std::min<double>(kWidestColumn, pitch * 0.7);
    const double base = height() - line;
    // As many labels as fit, counted back from the latest.
    const auto labelEvery = qsizetype(std::ceil((widestOf(m_bars, &Bar::label, metrics) + kGap) / pitch));
    painter.setPen(theme().border);
    painter.drawLine(QLineF(0, base + 0.5, width(), base + 0.5));
    for (qsizetype i = 0; i < m_bars.size(); ++i) {
        const Bar &bar = m_bars[i];
        const QRectF slot(double(i) * pitch, 0, pitch, line);
        const auto reaching = [&](double value) {
            const double height = (base - line) * value / largest;
            return QRectF(slot.center().x() - thickness / 2, base - height, thickness, height);
        };
        fillBar(painter, reaching(bar.value), wholeColorOf(bar));
        fillBar(painter, reaching(std::max(0.0, bar.part)), theme().*bar.color);
        painter.setPen(theme().text);
        if (bar.value > 0)
            painter.drawText(slot.translated(0, reaching(bar.value).top() - line), Qt::AlignCenter | Qt::TextDontClip,
                             bar.figure);
        painter.setPen(theme().muted);
        if ((m_bars.size() - 1 - i) % labelEvery == 0)
            painter.drawText(slot.translated(0, base + 2), Qt::AlignCenter | Qt::TextDontClip, bar.label);
    }
}

FigureTile::FigureTile(const QString &title)
    : m_figure(makeLabel({}))
    , m_detail(makeParagraph({}, TextStyle::Caption))
{
    setLook(this, "card");
    setAccessibleName(title);
    m_figure->setFont(scaledFont(2, QFont::DemiBold));
    QVBoxLayout *column = makeColumn(this, kPadding, 2);
    column->addWidget(makeParagraph(title));
    column->addWidget(m_figure);
    column->addWidget(m_detail);
    column->addStretch();
}

void FigureTile::setFigure(const QString &figure, const QString &detail)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    setAccessibleDescription(u"%1, %2"_s.arg(figure, detail));
}

QFrame *makePanel(const QString &title, const QString &caption, QWidget *content)
{
    QFrame *panel = makeCard();
    content->setAccessibleName(title);
    QVBoxLayout *column = makeColumn(panel, kPadding, 2);
    column->addWidget(makeLabel(title, TextStyle::Heading));
    column->addWidget(makeParagraph(caption, TextStyle::Caption));
    column->addSpacing(kGap);
    column->addWidget(content);
    column->addStretch();
    return panel;
}

} // namespace muster::ui
