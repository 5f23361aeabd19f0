#pragma once

#include "ui/kit/job.h"
#include "ui/project/openproject.h"

#include <QPushButton>

namespace muster::ui {

/// A proof file under its name: the picture, or the end of a text.
class ProofView : public QWidget
{
    Q_OBJECT

public:
    /// `root` is that of the checkout to look in first.
    ProofView(OpenProject &project, const QString &root, const QString &path);

private:
    QWidget *m_view = nullptr;
    QPushButton *m_open = nullptr;
    FileWatch m_watch;
    Job m_job;
};

} // namespace muster::ui
