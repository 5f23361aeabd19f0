#pragma once

#include "ui/team/chartlayout.h"

#include <QWidget>

namespace muster::ui {

/// The org chart, as wide as it is given and as tall as it needs. Each agent is a button; arrow keys move among them.
class OrgChart : public QWidget
{
    Q_OBJECT

public:
    explicit OrgChart(QWidget *parent = nullptr);

    /// The focus stays on the agent that has it.
    void setChart(const Chart &chart);
    [[nodiscard]] const Chart &chart() const { return m_chart; }

signals:
    /// `path` is empty for a member without a file.
    void activated(const QString &path);
    void menuRequested(const QString &path, const QPoint &globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class CardButton;

    void place();

    Chart m_chart;
    Chart m_placed;
    QPoint m_origin;
    QList<CardButton *> m_buttons;
};

} // namespace muster::ui
