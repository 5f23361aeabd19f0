#include "ui/team/guardbar.h"

#include "core/claude/settings.h"

namespace muster::ui {

GuardBar::GuardBar(OpenProject &project, QWidget *parent)
    : InlineBar(parent)
    , m_project(project)
{
    const QString root = project.project().teamRoot() + u'/';
    m_watch.setPaths({root + kSharedSettingsFile, root + kLocalSettingsFile});
    connect(&m_watch, &FileWatch::changed, this, &GuardBar::reload);
    connect(&project, &OpenProject::teamChanged, this, &GuardBar::reload);
    connect(&project, &OpenProject::filesChanged, this, &GuardBar::reload);
    reload();
}

void GuardBar::reload()
{
    const bool isWanted = m_project.team() && m_project.team()->guard;
    m_job.start([project = m_project.project(),
                 isWanted](const std::stop_token &) { return isWanted ? guard::Health::of(project) : guard::Health(); },
                [this](const guard::Health &health) { display(health); });
}

void GuardBar::display(const guard::Health &health)
{
    if (!health.problem) {
        m_said.clear();
        return hide();
    }
    if (std::exchange(m_said, health.summary()) == health.summary())
        return;
    const muster::Problem &problem = *health.problem;
    showMessage(problem.severity == muster::Problem::Error ? InlineBar::Problem : InlineBar::Warning, m_said);
    if (problem.remedy == muster::Problem::Remedy::StaffAgain)
        addButton(tr("Staff again…"), [this] { emit m_project.wizardRequested(); });
    else
        addButton(tr("Open the file"), [this, problem] { emit m_project.openRequested(problem.path, problem.line); });
}

} // namespace muster::ui
