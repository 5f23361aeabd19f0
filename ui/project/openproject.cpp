#include "ui/project/openproject.h"

#include "core/files/paths.h"
#include "core/project/apply.h"
#include "core/project/transaction.h"
#include "core/team/teamfile.h"

#include <QFileInfo>

namespace muster::ui {

constexpr qsizetype kMostNoticesShown = 3;

Result<Plan> applyIn(const QString &root, const ProjectPlanner &planner)
{
    if (!QFileInfo::exists(root))
        return fail(OpenProject::tr("%1 has been moved or removed. Open the project where it is now.").arg(root),
                    Error::NotFound);
    const Project project = Project::at(root);
    return planAndApply(project, [&] { return planner(project); });
}

OpenProject::OpenProject(const QString &root, QObject *parent)
    : QObject(parent)
    , m_project(Project::at(root))
    , m_home(m_project.home().root)
{
    connect(&m_watch, &FileWatch::changed, this, &OpenProject::reload);
    connect(&m_writing, &WriteJob::finished, this, [this] {
        if (!m_queue.isEmpty())
            apply(m_queue.takeFirst());
    });
    reload();
    if (Transaction::isPending(m_project)) {
        m_writing.start([project = m_project] { return recoverInterruptedPlan(project); },
                        [this](const Result<> &recovered) {
                            reload();
                            if (!recovered)
                                emit message(InlineBar::Problem, recovered.error().message);
                        });
    }
}

QString OpenProject::name() const
{
    return m_team && !m_team->name.isEmpty() ? m_team->name.simplified() : QFileInfo(root()).fileName();
}

bool OpenProject::checkPresence()
{
    const bool isThere = QFileInfo::exists(root());
    if (std::exchange(m_isThere, isThere) != isThere) {
        emit presenceChanged(isThere, QFileInfo::exists(m_home) ? m_home : QString());
        if (isThere)
            emit checkoutsChanged();
    }
    return isThere;
}

void OpenProject::reload()
{
    if (!checkPresence())
        return;
    const Project earlier = std::exchange(m_project, Project::at(root()));
    m_watch.setPaths(m_project.pathsToWatch({}) << root() << m_project.path(kTeamFile));
    if (m_project != earlier)
        emit checkoutsChanged();

    const auto state = [this] { return m_team ? teamFileText(*m_team) : m_teamError; };
    const QString before = state();
    const Result<std::optional<Team>> loaded = loadTeam(root());
    m_team = loaded ? *loaded : std::nullopt;
    m_teamError = loaded ? QString() : loaded.error().message;
    if (state() != before)
        emit teamChanged();
}

bool OpenProject::isFreeToWrite()
{
    if (m_writing.isRunning())
        emit message(InlineBar::Info, tr("The last change is still being written."));
    return !m_writing.isRunning();
}

void OpenProject::apply(const ProjectPlanner &planner, const QString &toOpen)
{
    if (!isFreeToWrite())
        return;
    m_writing.start([planner, root = root()] { return applyIn(root, planner); },
                    [this, toOpen](const Result<Plan> &plan) {
                        if (!plan) {
                            emit message(InlineBar::Problem, plan.error().message);
                            return;
                        }
                        announceApplied(*plan);
                        if (const QString notices = plan->notices().mid(0, kMostNoticesShown).join(u'\n');
                            !notices.isEmpty()) {
                            const bool wrote = plan->writesAnything();
                            emit message(InlineBar::Warning,
                                         wrote ? tr("Done: %1").arg(plan->title()) + u". "_s + notices : notices,
                                         wrote ? plan->title() : QString());
                        }
                        if (!toOpen.isEmpty())
                            emit openRequested(toOpen);
                    });
}

void OpenProject::enqueue(const ProjectPlanner &planner)
{
    if (m_writing.isRunning())
        m_queue.append(planner);
    else
        apply(planner);
}

void OpenProject::announceApplied(const Plan &plan)
{
    reload();
    emit filesChanged();
    if (plan.writesAnything())
        emit message(InlineBar::Success, tr("Done: %1").arg(plan.title()), plan.title());
}

void OpenProject::undo(const QString &title)
{
    if (!isFreeToWrite())
        return;
    m_writing.start([project = m_project, title] { return muster::undo(project, {title}); },
                    [this, title](const Result<Plan> &plan) {
                        if (plan)
                            announceUndone(*plan);
                        else if (plan.error().code == Error::Conflict)
                            emit undoRefused(plan.error().message, title);
                        else
                            emit message(plan.error().code == Error::NotFound ? InlineBar::Info : InlineBar::Problem,
                                         plan.error().message);
                    });
}

void OpenProject::skipUndo(const QString &title)
{
    if (const Result<QString> skipped = muster::skipUndo(m_project, {title}); !skipped)
        emit message(InlineBar::Problem, skipped.error().message);
}

void OpenProject::announceUndone(const Plan &plan)
{
    reload();
    emit filesChanged();
    emit undone();

    QStringList kept;
    for (const Change &change : plan.changes()) {
        if (change.action == Change::Keep)
            kept.append(displayPath(change.path, root()));
    }
    if (kept.isEmpty())
        emit message(InlineBar::Info, tr("Undone: %1").arg(plan.title()));
    else
        emit message(InlineBar::Warning, tr("Undone: %1. Left alone, being in use or shared with other projects: %2")
                                             .arg(plan.title(), kept.join(u", "_s)));
}

} // namespace muster::ui
