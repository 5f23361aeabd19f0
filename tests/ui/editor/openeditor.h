#pragma once

#include "tests/support/sandbox.h"
#include "tests/ui/controls.h"
#include "ui/editor/fileeditor.h"

#include <QApplication>
#include <QMessageBox>
#include <QTextBlock>

namespace muster::test {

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

/// An editor of the sandbox's file, in front and with the cursor in its source.
struct OpenEditor : ui::FileEditor
{
    explicit OpenEditor(const Sandbox &box, const QString &file = "a.md")
        : FileEditor(box.root(), box.path(file))
    {
        activate(*this);
        setFocus();
    }

    ui::MarkdownEdit &source = *findChild<ui::MarkdownEdit *>();
    ui::MarkdownPreview &preview = *findChild<ui::MarkdownPreview *>();
};

} // namespace muster::test
