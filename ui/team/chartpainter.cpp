#include "ui/team/chartpainter.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "ui/kit/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace muster::ui {
namespace {

constexpr int kExportWidth = 960;
constexpr int kExportScale = 2;
constexpr int kCardInset = 10;
constexpr QSize kArrowLabel(90, 20);

void paintChartBox(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &outline,
                   qreal radius = kRadius)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintChartText(QPainter &painter, const QRect &rect, const QString &text, const QFont &font, const QColor &color,
                    Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter),
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
}

/// The upper and the lower line of a card.
std::pair<QRect, QRect> linesOfCard(const QRect &rect)
{
    const QRect inside = rect.adjusted(kCardInset, kGap - 1, -kGap, -kGap + 1);
    return {inside.adjusted(0, 0, 0, -inside.height() / 2), inside.adjusted(0, inside.height() / 2 + 1, 0, 0)};
}

void paintEscalation(QPainter &painter, const QLine &arrow)
{
    const QPointF tip = arrow.p2();
    painter.setPen(QPen(theme().muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(arrow);
    painter.drawPolyline(QPolygonF({tip + QPointF(-4, 5), tip, tip + QPointF(4, 5)}));
    const QRect label(arrow.x1() + kGap, arrow.y1() - kArrowLabel.height(), kArrowLabel.width(), kArrowLabel.height());
    paintChartText(painter, label, Tr::tr("escalates"), scaledFont(0.8), theme().muted);
}

void paintWholeChart(QPaintDevice &device, const Chart &chart, const QRect &page)
{
    QPainter painter(&device);
    painter.fillRect(page, theme().window);
    painter.translate(kPageMargin, kPageMargin);
    paintChartFrame(painter, chart);
    for (const ChartGroup *group : chart.groups()) {
        for (const ChartCard &card : group->cards)
            paintChartCard(painter, card);
    }
}

} // namespace

void paintChartFrame(QPainter &painter, const Chart &chart)
{
    const Theme &colors = theme();
    painter.setPen(QPen(colors.dark ? colors.border.lighter(150) : colors.border.darker(120), 1));
    for (const QPolygon &connector : chart.connectors)
        painter.drawPolyline(connector);

    painter.setRenderHint(QPainter::Antialiasing);
    const QRect &user = chart.user.rect;
    paintChartBox(painter, user, colors.surface, colors.border, user.height() / 2.0);
    paintChartText(painter, user, chart.user.name, scaledFont(1, QFont::DemiBold), colors.text, Qt::AlignHCenter);
    paintChartBox(painter, chart.lead.rect, colors.wash(colors.accent), colors.accent);
    const auto [upper, lower] = linesOfCard(chart.lead.rect);
    paintChartText(painter, upper, chart.lead.name, scaledFont(1, QFont::DemiBold), colors.text, Qt::AlignHCenter);
    paintChartText(painter, lower, chart.lead.summary, scaledFont(0.9), colors.muted, Qt::AlignHCenter);

    for (const ChartGroup *group : chart.groups()) {
        paintChartBox(painter, group->rect, colors.sunken, Qt::NoPen, kRadius + 4);
        QRect title = group->rect.adjusted(kCardInset + 2, 2, -kCardInset, 0);
        title.setBottom(group->cards.first().rect.top() - 1);
        paintChartText(painter, title, group->title, scaledFont(0.9, QFont::DemiBold), colors.muted);
    }
    for (const QLine &arrow : chart.escalations)
        paintEscalation(painter, arrow);
}

void paintChartCard(QPainter &painter, const ChartCard &card, bool highlighted, bool focused)
{
    const Theme &colors = theme();
    const bool missing = card.state == ChartCard::Missing;
    const QColor color = card.state == ChartCard::Broken ? colors.danger : colors.of(card.level);
    QPen outline(highlighted ? color : colors.border);
    if (focused)
        outline = QPen(colors.accent, 2);
    else if (missing)
        outline = QPen(colors.muted, 1, Qt::DashLine);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChartBox(painter, card.rect, missing ? colors.sunken : colors.surface, outline);

    auto [upper, lower] = linesOfCard(card.rect.adjusted(4, 0, 0, 0));
    if (!missing)
        paintChartBox(painter, QRect(card.rect.left() + 4, upper.top() + 2, 4, lower.bottom() - upper.top() - 3), color,
                      Qt::NoPen, 1.5);
    if (card.state == ChartCard::Warned || card.state == ChartCard::Broken) {
        const bool broken = card.state == ChartCard::Broken;
        const QRect badge(upper.right() - 14, upper.center().y() - 6, 14, 14);
        paintChartBox(painter, badge, broken ? colors.danger : colors.warning, Qt::NoPen, broken ? 3 : 7);
        paintChartText(painter, badge, u"!"_s, scaledFont(0.8, QFont::Bold), colors.surface, Qt::AlignHCenter);
        upper.setRight(badge.left() - 4);
    }
    paintChartText(painter, upper, card.name, scaledFont(1, QFont::DemiBold), missing ? colors.muted : colors.text);

    const QFont tagFont = scaledFont(0.85, QFont::DemiBold);
    QRect tag = lower;
    tag.setWidth(std::min(QFontMetrics(tagFont).horizontalAdvance(card.tag) + 2, lower.width() * 2 / 3));
    paintChartText(painter, tag, card.tag, tagFont, color);
    lower.setLeft(tag.right() + 5);
    paintChartText(painter, lower, card.summary, scaledFont(0.85), colors.muted);
}

Result<QByteArray> chartFile(const Chart &chart, const QString &path)
{
    const Chart placed = laidOut(chart, kExportWidth);
    const QRect page(QPoint(), placed.size + QSize(2 * kPageMargin, 2 * kPageMargin));
    QBuffer file;
    if (path.endsWith(u".png", Qt::CaseInsensitive)) {
        QImage image(page.size() * kExportScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(kExportScale);
        paintWholeChart(image, placed, page);
        if (!image.save(&file, "PNG"))
            return fail(Tr::tr("cannot write %1: %2").arg(displayPath(path), Tr::tr("the picture is too large")),
                        Error::System);
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiX());
        svg.setSize(page.size());
        svg.setViewBox(page);
        svg.setTitle(Tr::tr("Org chart"));
        svg.setDescription(Tr::tr("Drawn by Muster"));
        paintWholeChart(svg, placed, page);
    }
    return file.data();
}

} // namespace muster::ui
