#pragma once

#include "ui/kit/inlinebar.h"
#include "ui/kit/writejob.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QSemaphore>
#include <QTest>
#include <QTimer>

namespace muster::test {

/// The visible control that a screen reader would announce by this name: its accessible name, or its own text.
template<typename Control>
Control *controlNamed(const QWidget &window, const QString &name)
{
    for (Control *control : window.findChildren<Control *>()) {
        if (control->isVisible()
            && (control->accessibleName() == name || control->property("text").toString().remove('&') == name))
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

/// Shows the window and waits until its shortcuts work.
inline void activate(QWidget &window)
{
    window.resize(1000, 600);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

/// Both go wherever the focus is.
inline void press(QKeyCombination keys)
{
    QWidget *popup = QApplication::activePopupWidget();
    QTest::keyClick(popup ? popup : QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
}

inline void typeText(const QString &text)
{
    for (const QChar character : text) {
        if (character == '\n')
            press(Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), character);
    }
}

/// Waits for the window's writes to end, and for those that they lead to.
inline void finishWrites(const QWidget &window)
{
    do {
        ui::writeThread().waitForDone();
        QApplication::sendPostedEvents();
    } while (ui::WriteJob::runningIn(window));
}

inline void pressSave()
{
    const QWidget *window = QApplication::activeWindow();
    press(Qt::CTRL | Qt::Key_S);
    finishWrites(*window);
}

/// Holds up every write until it is released or destroyed.
class SlowDisk
{
public:
    SlowDisk()
    {
        ui::writeThread().start([gate = m_gate] { gate->acquire(); });
    }
    ~SlowDisk() { release(); }
    Q_DISABLE_COPY_MOVE(SlowDisk)

    void release() const { m_gate->release(); }

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

/// Presses that button of the next question that is asked.
inline void answerWith(QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, qApp, [answer] {
        auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        QVERIFY(question);
        question->button(answer)->click();
    });
}

/// What the visible bars say.
inline QString barsOf(const QWidget &window)
{
    QString messages;
    for (const ui::InlineBar *bar : window.findChildren<ui::InlineBar *>())
        messages += bar->isVisible() ? bar->message() : QString();
    return messages;
}

} // namespace muster::test
