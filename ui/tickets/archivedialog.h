#pragma once

#include "ui/kit/job.h"
#include "ui/project/openproject.h"

#include <QDialog>

namespace muster::ui {

/// Lists the archived tickets, to read or to reopen one.
class ArchiveDialog : public QDialog
{
    Q_OBJECT

public:
    ArchiveDialog(OpenProject &project, QWidget *parent);

private:
    Job m_job;
};

} // namespace muster::ui
