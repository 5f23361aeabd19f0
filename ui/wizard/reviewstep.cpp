#include "ui/wizard/reviewstep.h"

namespace muster::ui {

ReviewStep::ReviewStep(Draft &draft)
    : Step(draft, tr("Review"), tr("Write these files?"))
    , m_review(new PlanReview)
    , m_force(new QCheckBox(tr("Also rewrite the files that were edited")))
{
    setCommitPage(true);
    m_column->addWidget(m_review, 1);
    m_column->addWidget(m_force);

    connect(m_force, &QCheckBox::toggled, this, [this](bool on) {
        m_draft.options.force = on;
        initializePage();
    });
    connect(m_review, &PlanReview::changed, this, [this] {
        m_force->setVisible(m_force->isChecked()
                            || std::ranges::count(plan().changes(), Change::Keep, &Change::action) > 0);
        emit completeChanged();
        m_force->setEnabled(!m_review->isApplying());
        // QWizard has just enabled Back by its own rules.
        if (m_review->isApplying())
            wizard()->button(QWizard::BackButton)->setEnabled(false);
        wizard()->button(QWizard::CancelButton)->setEnabled(!m_review->isApplying());
    });
    connect(m_review, &PlanReview::applied, this, [this] {
        m_applied = true;
        wizard()->next();
    });
}

bool ReviewStep::validatePage()
{
    if (std::exchange(m_applied, false))
        return true;
    m_review->apply();
    return false;
}

void ReviewStep::reviewAgain(const QString &reason)
{
    m_review->review([root = m_draft.root, team = m_draft.team,
                      options = m_draft.options] { return generation::planStaffing(root, team, options); },
                     reason);
}

} // namespace muster::ui
