#pragma once

#include "core/team/catalog/role.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QWheelEvent>

namespace muster::ui {

/// A control with its label above and, below, a hint or the evidence for its value.
class Field : public QWidget
{
public:
    Field(const QString &label, QWidget *control, const QString &hint = {});

    void setHint(const QString &hint);

private:
    QWidget *m_control;
    QLabel *m_hint;
};

/// The width of a tick box and the gap after it.
constexpr int kChoiceIndent = 24;

/// A tick box or radio button with a sentence under its label.
[[nodiscard]] QWidget *makeChoice(QAbstractButton *button, const QString &explanation);

/// A combo or spin box that leaves the wheel to its page: scrolling down a form must not change values on the way.
template<typename Box>
class Unscrolled : public Box
{
public:
    Unscrolled() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

/// Chooses a level, showing each with its colour and its model.
class LevelBox : public Unscrolled<QComboBox>
{
public:
    explicit LevelBox(Level level);

    [[nodiscard]] Level level() const { return Level(currentIndex()); }
};

} // namespace muster::ui
