#pragma once

#include "ui/kit/theme.h"

#include <QFrame>
#include <QLabel>

/// The parts that Insights is drawn with. Every figure is also written out, on the chart and for screen readers.
namespace muster::ui {

struct Bar
{
    QString label;
    double value = 0;
    QString figure; ///< The value in words, such as "12" or "$3.40".
    ThemeColor color = &Theme::accent;
    /// A share of `value` that is drawn solid, the rest then being pale. Negative for none.
    double part = -1;
};

class BarChart : public QWidget
{
public:
    /// Horizontal for a few named rows, vertical for a series in time.
    explicit BarChart(Qt::Orientation orientation);

    void setBars(const QList<Bar> &bars);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRows(QPainter &painter, double largest) const;
    void paintColumns(QPainter &painter, double largest) const;

    Qt::Orientation m_orientation;
    QList<Bar> m_bars;
};

/// One large figure on a card, with what it is and what it comes from.
class FigureTile : public QFrame
{
public:
    explicit FigureTile(const QString &title);

    void setFigure(const QString &figure, const QString &detail);

private:
    QLabel *m_figure;
    QLabel *m_detail;
};

/// A card with a heading, a line of explanation, and `content`.
[[nodiscard]] QFrame *makePanel(const QString &title, const QString &caption, QWidget *content);

} // namespace muster::ui
