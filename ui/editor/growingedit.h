#pragma once

#include "ui/editor/pasting.h"

namespace muster::ui {

/// A field of a form that is as tall as its text.
class GrowingEdit : public Pasting<QPlainTextEdit>
{
    Q_OBJECT

public:
    /// In a field of one row, Enter gives submitted() and Shift+Enter breaks the line.
    explicit GrowingEdit(int fewestRows, QWidget *parent = nullptr);

    [[nodiscard]] QString text() const;
    /// Changes only what differs, so the cursor stays. Gives no edited().
    void setText(const QString &text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void edited();
    void submitted();
    /// The focus has gone to another widget of the window.
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void bringCursorIntoView();

    int m_fewestRows;
    bool m_settingText = false;
};

} // namespace muster::ui
