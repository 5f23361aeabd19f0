#pragma once

#include "core/files/plan.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/job.h"

namespace muster::ui {

class ChangeList;
class SourceEdit;

/// Makes a plan. It runs off the window's thread, so it captures copies.
using Planner = std::function<Result<Plan>()>;

/// A plan's files, each with its diff, and the applying of it. Where a file changes between the two, it plans and
/// shows again.
class PlanReview : public QWidget
{
    Q_OBJECT

public:
    explicit PlanReview(QWidget *parent = nullptr);

    /// `reason`, where there is one, is shown above the plan.
    void review(const Planner &planner, const QString &reason = {});
    /// On this thread: it is brief, and must not be cancelled halfway or finish unannounced.
    [[nodiscard]] bool apply();

    [[nodiscard]] const Plan &plan() const { return m_plan; }
    [[nodiscard]] bool canApply() const { return m_planned && !m_work.isRunning(); }

signals:
    /// plan() or canApply() changed.
    void changed();

private:
    void replan(const QString &reason);
    void showPlan(const Result<Plan> &plan, const QString &reason);
    void showDiff(int row);

    Planner m_planner;
    Plan m_plan;
    bool m_planned = false;
    Job m_work;
    Job m_diffing;
    InlineBar *m_bar;
    QLabel *m_summary;
    ChangeList *m_files;
    QLabel *m_explanation;
    SourceEdit *m_diff;
};

} // namespace muster::ui
