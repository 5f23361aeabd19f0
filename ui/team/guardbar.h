#pragma once

#include "core/guard/health.h"
#include "ui/kit/job.h"
#include "ui/project/openproject.h"

namespace muster::ui {

/// Appears when the team wants the guard and it may not be running, with the way to mend that.
class GuardBar : public InlineBar
{
    Q_OBJECT

public:
    explicit GuardBar(OpenProject &project, QWidget *parent = nullptr);

private:
    void reload();
    void display(const guard::Health &health);

    OpenProject &m_project;
    FileWatch m_watch;
    Job m_job;
    QString m_said; ///< A message that was dismissed stays so.
};

} // namespace muster::ui
