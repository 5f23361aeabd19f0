#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace muster::ui {

/// The contents margins of a bar that stands at the foot of the window.
constexpr QMargins kFooterMargins(8, 0, 8, 8);

/// Where a screen reports a problem or an outcome, instead of a dialog. Hidden until it has something to say.
class InlineBar : public QWidget
{
    Q_OBJECT

public:
    enum Tone { Info, Success, Warning, Problem };

    explicit InlineBar(QWidget *parent = nullptr);

    /// Replaces the message and its buttons.
    void showMessage(Tone tone, const QString &message);
    /// A button beside the current message. Pressing it hides the bar, then calls `action`.
    QPushButton *addButton(const QString &text, const std::function<void()> &action);
    void setDismissible(bool dismissible) { m_dismiss->setVisible(dismissible); }

    [[nodiscard]] QString message() const { return m_message->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Info;
    QLabel *m_message;
    QHBoxLayout *m_buttons;
    QAbstractButton *m_dismiss;
};

} // namespace muster::ui
