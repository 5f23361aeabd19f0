#pragma once

#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QIcon>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

/// The small parts that every screen is made of, so that they all look alike.
namespace muster::ui {

enum class TextStyle { Title, Heading, Body, Muted, Caption, Error };
enum class ButtonStyle { Normal, Primary, Quiet };

/// Always plain text, so that a user's words are never read as HTML.
[[nodiscard]] QLabel *makeLabel(const QString &text, TextStyle style = TextStyle::Body);
/// A label that wraps.
[[nodiscard]] QLabel *makeParagraph(const QString &text, TextStyle style = TextStyle::Muted);
[[nodiscard]] QPushButton *makeButton(const QString &text, ButtonStyle style = ButtonStyle::Normal,
                                      const QString &iconName = {});
/// `name` is its tool tip and its accessible name.
[[nodiscard]] QToolButton *makeIconButton(const QString &iconName, const QString &name);
/// `hint` is its placeholder and its accessible name.
[[nodiscard]] QLineEdit *makeHintedField(const QString &hint);
[[nodiscard]] QWidget *makeIconView(const QIcon &icon, int size);
[[nodiscard]] QFrame *makeCard();
[[nodiscard]] QFrame *makeDivider();
/// Scrolls `content` up and down, without a frame.
[[nodiscard]] QScrollArea *makeScrolling(QWidget *content);

// Layouts with the same margin all round. `parent` may be null, for one that goes inside another.
QVBoxLayout *makeColumn(QWidget *parent, int margin = 0, int spacing = kGap);
QHBoxLayout *makeRow(QWidget *parent, int margin = 0, int spacing = kGap);

/// Picks a variant from resources/style/muster.qss, such as "bare" for a view without a border.
void setLook(QWidget *widget, const char *look);

/// For a tool tip, which would otherwise read a user's words as HTML.
[[nodiscard]] QString plainToolTip(const QString &text);

/// A title or summary from the catalog in the user's language. Any other text comes back as it is.
[[nodiscard]] QString translated(const QString &catalogText);

/// The level's name in the user's language.
[[nodiscard]] QString levelLabel(Level level);

} // namespace muster::ui
