#pragma once

#include "ui/kit/inlinebar.h"
#include "ui/kit/job.h"
#include "ui/wizard/step.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QProgressBar>

namespace muster::ui {

/// Reads the folder, then asks what the project is and how its team should work.
class ProjectStep : public Step
{
    Q_OBJECT

public:
    explicit ProjectStep(Draft &draft);

    [[nodiscard]] bool isComplete() const override;

private:
    QWidget *makeMethodChoices();
    void readFolder();
    void showStart(const Result<StartingPoint> &start);
    void describeKind();
    void proposeRoles();

    Job m_reading;
    bool m_ready = false;
    InlineBar *m_bar;
    QProgressBar *m_progress;
    QLabel *m_folder;
    QWidget *m_form;
    QLineEdit *m_name;
    QLineEdit *m_description;
    QComboBox *m_kind;
    Field *m_nameField;
    Field *m_descriptionField;
    Field *m_kindField;
    QButtonGroup m_presets;
};

} // namespace muster::ui
