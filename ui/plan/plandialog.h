#pragma once

#include "ui/kit/openproject.h"
#include "ui/plan/planreview.h"

#include <QDialog>

namespace muster::ui {

/// Shows a plan and applies it on the user's word. It is accepted once the plan is applied.
class PlanDialog : public QDialog
{
    Q_OBJECT

public:
    /// Opens one without waiting for it. It deletes itself when closed.
    static PlanDialog *ask(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent);

    [[nodiscard]] PlanReview *review() const { return m_review; }

private:
    PlanDialog(const QString &title, QWidget *parent);

    PlanReview *m_review;
};

} // namespace muster::ui
