#pragma once

#include <QAbstractButton>
#include <QTest>

namespace muster::test {

/// The visible control that a screen reader would announce by this name: its accessible name, or a button's text.
template<typename Control>
Control *controlNamed(const QWidget &window, const QString &name)
{
    for (Control *control : window.findChildren<Control *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(control);
        if (control->isVisible()
            && (control->accessibleName() == name || (button && button->text().remove('&') == name)))
            return control;
    }
    return nullptr;
}

/// Waits for the button to be there and enabled, then presses it from the keyboard. False if it never is.
[[nodiscard]] inline bool pressButton(const QWidget &window, const QString &name)
{
    QAbstractButton *button = nullptr;
    if (!QTest::qWaitFor([&] { return (button = controlNamed<QAbstractButton>(window, name)) && button->isEnabled(); },
                         60'000))
        return false;
    QTest::keyClick(button, Qt::Key_Space);
    return true;
}

} // namespace muster::test
