#pragma once

#include "ui/kit/job.h"
#include "ui/project/openproject.h"

namespace muster::ui {

class ChangeList;
class SourceEdit;

/// A plan's files, each with its diff, and the applying of it. Where a file changes between the two, it plans and
/// shows again.
class PlanReview : public QWidget
{
    Q_OBJECT

public:
    explicit PlanReview(QWidget *parent = nullptr);

    /// `reason`, where there is one, is shown above the plan.
    void review(const Planner &planner, const QString &reason = {});
    /// Returns at once. applied() follows, unless it fails: the reason is then shown here.
    void apply();

    [[nodiscard]] const Plan &plan() const { return m_plan; }
    [[nodiscard]] bool canApply() const { return m_planned && !m_work.isRunning() && !isApplying(); }
    [[nodiscard]] bool isApplying() const { return m_writing.isRunning(); }

signals:
    /// plan(), canApply() or isApplying() changed.
    void changed();
    void applied();

private:
    void replan(const QString &reason);
    void showPlan(const Result<Plan> &plan, const QString &reason);
    void showSummary();
    void showDiff(int row);
    void showOutcome(const Result<> &outcome);

    Planner m_planner;
    Plan m_plan;
    bool m_planned = false;
    Job m_work;
    Job m_diffing;
    WriteJob m_writing{this};
    InlineBar *m_bar;
    QLabel *m_summary;
    ChangeList *m_files;
    QLabel *m_explanation;
    SourceEdit *m_diff;
};

} // namespace muster::ui
