#include "ui/plan/plandialog.h"

#include "ui/kit/dialogs.h"

namespace muster::ui {

PlanDialog::PlanDialog(const QString &title, QWidget *parent)
    : QDialog(parent)
    , m_review(new PlanReview)
{
    QPushButton *apply = layOutDialog(this, title, m_review, tr("Apply"));
    resize(820, 620);
    connect(apply, &QPushButton::clicked, this, [this] {
        if (m_review->apply())
            accept();
    });
    connect(m_review, &PlanReview::changed, apply,
            [this, apply] { apply->setEnabled(m_review->canApply() && m_review->plan().writesAnything()); });
}

PlanDialog *PlanDialog::ask(OpenProject &project, const QString &title, const Planner &planner, QWidget *parent)
{
    auto *dialog = new PlanDialog(title, parent);
    connect(dialog, &QDialog::accepted, &project,
            [dialog, &project] { project.announceApplied(dialog->m_review->plan()); });
    dialog->m_review->review(planner);
    dialog->open();
    return dialog;
}

} // namespace muster::ui
