#pragma once

#include "ui/team/chartlayout.h"

class QPainter;

namespace muster::ui {

/// All but the agents' cards.
void paintChartFrame(QPainter &painter, const Chart &chart);
void paintChartCard(QPainter &painter, const ChartCard &card, bool highlighted = false, bool focused = false);

/// The contents for an SVG or PNG file, going by the name, in the current theme.
[[nodiscard]] Result<QByteArray> chartFile(const Chart &chart, const QString &path);

} // namespace muster::ui
