#pragma once

#include "ui/kit/job.h"
#include "ui/project/openproject.h"

namespace muster::ui {

/// A proof file under its name: the picture, or the end of a text.
class ProofView : public QWidget
{
    Q_OBJECT

public:
    ProofView(OpenProject &project, const QString &path);

private:
    Job m_job;
};

} // namespace muster::ui
