#include "ui/plan/plandialog.h"

#include "core/team/teamfile.h"
#include "ui/kit/dialogs.h"

namespace muster::ui {

PlanDialog::PlanDialog(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent)
    : QDialog(parent)
    , m_review(new PlanReview)
{
    QPushButton *apply = layOutDialog(this, title, m_review, tr("Apply"));
    resize(820, 620);
    connect(apply, &QPushButton::clicked, m_review, &PlanReview::apply);
    connect(m_review, &PlanReview::applied, this, [this, &project] {
        project.announceApplied(m_review->plan());
        accept();
    });
    connect(m_review, &PlanReview::changed, apply,
            [this, apply] { apply->setEnabled(m_review->canApply() && m_review->plan().writesAnything()); });
    m_review->review([planner, root = project.root()]() -> Result<Plan> {
        // With a broken team file, a planner would take the team's roles for agents that belong to no team.
        MUSTER_TRY(loadTeam(root));
        return planner();
    });
}

PlanDialog *PlanDialog::ask(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent)
{
    auto *dialog = new PlanDialog(project, title, planner, parent);
    dialog->open();
    return dialog;
}

bool PlanDialog::askAndWait(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent)
{
    return (new PlanDialog(project, title, planner, parent))->exec() == Accepted;
}

void PlanDialog::reject()
{
    if (!m_review->isApplying())
        QDialog::reject();
}

} // namespace muster::ui
