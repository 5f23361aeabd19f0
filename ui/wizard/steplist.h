#pragma once

#include <QFrame>
#include <QLabel>

namespace muster::ui {

/// The wizard's steps, down its side: done, current and to come.
class StepList : public QFrame
{
    Q_OBJECT

public:
    explicit StepList(const QStringList &names);

    void setCurrent(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QLabel *> m_labels;
    int m_current = 0;
};

} // namespace muster::ui
