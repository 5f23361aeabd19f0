#pragma once

#include "ui/plan/planreview.h"
#include "ui/wizard/step.h"

#include <QCheckBox>

namespace muster::ui {

/// Every file that staffing would write. Going on applies the plan.
class ReviewStep : public Step
{
    Q_OBJECT

public:
    explicit ReviewStep(Draft &draft);

    void initializePage() override { reviewAgain({}); }
    void reviewAgain(const QString &reason);
    [[nodiscard]] bool isComplete() const override { return m_review->canApply(); }
    /// Starts applying and stays here. It goes on by itself once the plan is written.
    bool validatePage() override;

    [[nodiscard]] const Plan &plan() const { return m_review->plan(); }

private:
    PlanReview *m_review;
    QCheckBox *m_force;
    bool m_applied = false;
};

} // namespace muster::ui
