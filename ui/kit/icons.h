#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

namespace muster::ui {

/// resources/icons/<name>.svg, drawn in that colour of whichever theme is current.
[[nodiscard]] QIcon icon(const QString &name, ThemeColor color = &Theme::muted);

/// One to three chevrons, in the level's colour.
[[nodiscard]] QIcon levelIcon(Level level);

} // namespace muster::ui
