#pragma once

#include "core/staffing/check/check.h"

#include <QLine>
#include <QPolygon>
#include <QRect>

namespace muster::ui {

struct ChartCard
{
    enum State {
        Fine,
        Warned,
        Broken,  ///< It has an error, and may not load.
        Missing, ///< On the team, but without a file.
    };

    QString name;
    QString summary;
    QString tag; ///< Its model, or what is wrong with it.
    QString path;
    std::optional<Level> level;
    State state = Fine;
    QRect rect;

    bool operator==(const ChartCard &) const = default;
};

struct ChartGroup
{
    QString title;
    QList<ChartCard> cards;
    QRect rect;

    bool operator==(const ChartGroup &) const = default;
};

/// An org chart: who is in it and, once laid out, where.
struct Chart
{
    ChartCard user;
    ChartCard lead;
    ChartGroup ladder; ///< The highest rung first.
    ChartGroup beside;
    QList<ChartGroup> others;

    QList<QPolygon> connectors;
    QList<QLine> escalations;
    QSize size;

    /// Those that have cards.
    [[nodiscard]] QList<const ChartGroup *> groups() const;
    bool operator==(const Chart &) const = default;
};

/// From the agents on disk. The team says only where each belongs.
[[nodiscard]] Chart chartOf(const check::Survey &survey, const Problems &problems);

/// Takes more than `width` only where two cards do not fit in it.
[[nodiscard]] Chart laidOut(Chart chart, int width);

} // namespace muster::ui
