#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

namespace muster::ui {

/// resources/icons/<name>.svg, drawn in that colour of whichever theme is current.
[[nodiscard]] QIcon icon(const QString &name, ThemeColor color = &Theme::muted);

} // namespace muster::ui
