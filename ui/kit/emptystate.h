#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace muster::ui {

/// Stands where there is nothing to show yet, and says what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState(const QString &iconName, const QString &title, const QString &advice, QWidget *parent = nullptr);

    void setText(const QString &title, const QString &advice);
    /// The first button is the primary one.
    QPushButton *addButton(const QString &text);

private:
    QLabel *m_title;
    QLabel *m_advice;
    QHBoxLayout *m_buttons;
};

} // namespace muster::ui
