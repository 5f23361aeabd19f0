#pragma once

#include "ui/plan/planreview.h"
#include "ui/project/openproject.h"

#include <QDialog>

namespace muster::ui {

/// Shows a plan and applies it on the user's word. It is accepted once the plan is applied.
class PlanDialog : public QDialog
{
    Q_OBJECT

public:
    /// Opens one without waiting for it. It deletes itself when closed.
    static PlanDialog *ask(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent);
    /// Opens one and waits, for a caller that must answer at once. Returns whether the plan was applied.
    [[nodiscard]] static bool askAndWait(OpenProject &project, const QString &title, const Planner &planner,
                                         QWidget *parent);

    /// It stays open while the plan is being written.
    void reject() override;

private:
    PlanDialog(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent);

    PlanReview *m_review;
};

} // namespace muster::ui
