#pragma once

#include "ui/project/openproject.h"

#include <QCheckBox>
#include <QDialog>

namespace muster::ui {

/// Picks the tools to export to, saying what each cannot enforce, and then shows the plan.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// It deletes itself when closed.
    ExportDialog(OpenProject &project, QWidget *parent);

private:
    void reviewPlan();

    OpenProject &m_project;
    QList<QCheckBox *> m_boxes; ///< One for each target.
};

} // namespace muster::ui
