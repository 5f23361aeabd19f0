#pragma once

#include "ui/wizard/draft.h"

#include <QWizard>

namespace muster::ui {

class StepList;
class TeamBlockPreview;

/// The staffing wizard, between its list of steps and the live Team block.
class WizardView : public QWidget
{
    Q_OBJECT

public:
    enum StepId { Project, Stack, Roles, Review, Done };

    explicit WizardView(const QString &root, QWidget *parent = nullptr);
    ~WizardView() override;

    [[nodiscard]] QWizard *wizard() const { return m_wizard; }
    [[nodiscard]] const QString &root() const { return m_draft.root; }

private:
    void setUpButtons();
    void showStep(int id);

    Draft m_draft;
    QWizard *m_wizard;
    StepList *m_steps;
    TeamBlockPreview *m_preview;
};

} // namespace muster::ui
