#pragma once

#include "core/team/catalog/role.h"

#include <QColor>
#include <QFont>

namespace muster::ui {

enum class Appearance { System, Light, Dark };

[[nodiscard]] QString appearanceName(Appearance appearance);
[[nodiscard]] std::optional<Appearance> appearanceNamed(const QString &name);

/// Every colour in the window. Read them when painting; a change of theme sends each widget QEvent::StyleChange.
struct Theme
{
    bool dark = false;
    QColor window;  ///< Behind everything.
    QColor surface; ///< Cards, fields and documents.
    QColor sunken;  ///< The sidebar, board columns and code.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;
    QColor junior;
    QColor mid;
    QColor senior;

    [[nodiscard]] QColor of(std::optional<Level> level) const;
    /// A pale background on which `color` reads as text.
    [[nodiscard]] QColor wash(const QColor &color) const;
};

using ThemeColor = QColor Theme::*;

[[nodiscard]] ThemeColor colorOf(std::optional<Level> level);

// Spacing, in pixels.
constexpr int kGap = 8;
constexpr int kPadding = 16;
constexpr int kPageMargin = 24;
constexpr int kRadius = 8;

[[nodiscard]] const Theme &theme();
void applyTheme(Appearance appearance);

[[nodiscard]] QFont codeFont();
/// The application's font at `scale` times its size.
[[nodiscard]] QFont scaledFont(qreal scale, QFont::Weight weight = QFont::Normal);

} // namespace muster::ui
