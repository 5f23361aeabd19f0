#include "ui/kit/theme.h"

#include "core/files/read.h"
#include "core/team/catalog/template.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace muster::ui {
namespace {

constexpr Theme kLight{.dark = false,
                       .window = QColor(0xF7, 0xF8, 0xFA),
                       .surface = QColor(0xFF, 0xFF, 0xFF),
                       .sunken = QColor(0xEE, 0xF0, 0xF4),
                       .border = QColor(0xDA, 0xDE, 0xE6),
                       .text = QColor(0x1B, 0x20, 0x2A),
                       .muted = QColor(0x5E, 0x67, 0x78),
                       .accent = QColor(0x2B, 0x5F, 0xD9),
                       .onAccent = QColor(0xFF, 0xFF, 0xFF),
                       .success = QColor(0x1A, 0x7A, 0x3C),
                       .warning = QColor(0x94, 0x62, 0x00),
                       .danger = QColor(0xC4, 0x2B, 0x35),
                       .junior = QColor(0x08, 0x78, 0x80),
                       .mid = QColor(0x74, 0x49, 0xCF),
                       .senior = QColor(0xB4, 0x4C, 0x12)};

constexpr Theme kDark{.dark = true,
                      .window = QColor(0x17, 0x19, 0x1F),
                      .surface = QColor(0x20, 0x23, 0x2B),
                      .sunken = QColor(0x12, 0x14, 0x19),
                      .border = QColor(0x35, 0x3A, 0x46),
                      .text = QColor(0xE5, 0xE8, 0xEE),
                      .muted = QColor(0x9A, 0xA3, 0xB4),
                      .accent = QColor(0x78, 0xA3, 0xFF),
                      .onAccent = QColor(0x0D, 0x15, 0x28),
                      .success = QColor(0x5C, 0xC9, 0x80),
                      .warning = QColor(0xE3, 0xB3, 0x4F),
                      .danger = QColor(0xFF, 0x80, 0x85),
                      .junior = QColor(0x4C, 0xC7, 0xCC),
                      .mid = QColor(0xB6, 0x9A, 0xFF),
                      .senior = QColor(0xFF, 0x9E, 0x66)};

// In the order of Appearance.
const QStringList kAppearanceNames = {u"system"_s, u"light"_s, u"dark"_s};

const Theme *currentTheme = &kLight;

QColor blend(const QColor &from, const QColor &to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount), std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QPalette paletteOf(const Theme &colors)
{
    QPalette palette(colors.surface, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, blend(colors.muted, colors.window, 0.35F));
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, blend(colors.surface, colors.accent, 0.28F));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

QString styleSheetOf(const Theme &colors)
{
    return renderText(readResource(u"style/muster.qss"_s),
                      {{"mode", colors.dark ? "dark" : "light"},
                       {"window", colors.window.name()},
                       {"surface", colors.surface.name()},
                       {"sunken", colors.sunken.name()},
                       {"border", colors.border.name()},
                       {"strong_border", blend(colors.border, colors.muted, 0.5F).name()},
                       {"hover", blend(colors.surface, colors.text, 0.07F).name()},
                       {"text", colors.text.name()},
                       {"muted", colors.muted.name()},
                       {"faint", blend(colors.muted, colors.window, 0.35F).name()},
                       {"accent", colors.accent.name()},
                       {"accent_hover", blend(colors.accent, colors.text, 0.18F).name()},
                       {"accent_wash", colors.wash(colors.accent).name()},
                       {"on_accent", colors.onAccent.name()},
                       {"warning", colors.warning.name()},
                       {"danger", colors.danger.name()}});
}

} // namespace

QString appearanceName(Appearance appearance)
{
    return kAppearanceNames[int(appearance)];
}

std::optional<Appearance> appearanceNamed(const QString &name)
{
    const qsizetype index = kAppearanceNames.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Appearance(index));
}

ThemeColor colorOf(std::optional<Level> level)
{
    static constexpr std::array colors = {&Theme::junior, &Theme::mid, &Theme::senior};
    return level ? colors[size_t(*level)] : &Theme::muted;
}

QColor Theme::of(std::optional<Level> level) const
{
    return this->*colorOf(level);
}

QColor Theme::wash(const QColor &color) const
{
    return blend(surface, color, dark ? 0.17F : 0.10F);
}

const Theme &theme()
{
    return *currentTheme;
}

void applyTheme(Appearance appearance)
{
    // Asked once, before our own palette hides the system's.
    static const bool systemIsDark = [] {
        const QPalette system = QApplication::palette();
        QApplication::setStyle(u"Fusion"_s);
        return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
    }();
    const bool dark = appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    currentTheme = dark ? &kDark : &kLight;
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont scaledFont(qreal scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace muster::ui
