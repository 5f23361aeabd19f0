#pragma once

#include "core/usage/spending.h"
#include "ui/insights/charts.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/job.h"

#include <QComboBox>
#include <QProgressBar>
#include <QTabBar>
#include <QTreeWidget>

namespace muster::ui {

/// What the project's sessions cost, from Claude Code's transcripts. They are read each time that it is shown.
class CostPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CostPanel(const QString &root, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] QWidget *makeFigures();
    [[nodiscard]] QWidget *makeBreakdown();
    void read();
    void display(const Result<usage::Spending> &spending);
    void showTiles();
    void showCharts();
    void showBreakdown();

    QString m_root;
    usage::Spending m_spending;
    Job m_job;
    QComboBox *m_period;
    QProgressBar *m_progress;
    InlineBar *m_bar;
    QLabel *m_nothing;
    FigureTile *m_spent;
    FigureTile *m_estimate;
    FigureTile *m_tokens;
    BarChart *m_roles;
    BarChart *m_days;
    QTabBar *m_dimension;
    QTreeWidget *m_table;
    QLabel *m_source;
    QWidget *m_figures;
};

} // namespace muster::ui
