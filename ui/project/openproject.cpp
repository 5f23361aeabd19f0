#include "ui/project/openproject.h"

#include "core/files/paths.h"
#include "core/project/apply.h"
#include "core/team/teamfile.h"

#include <QFileInfo>

namespace muster::ui {

OpenProject::OpenProject(const QString &root, QObject *parent)
    : QObject(parent)
    , m_root(resolvePath(root))
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &OpenProject::reloadTeam);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &OpenProject::reloadTeam);
    reloadTeam();
}

QString OpenProject::name() const
{
    return m_team && !m_team->name.isEmpty() ? m_team->name.simplified() : QFileInfo(m_root).fileName();
}

void OpenProject::reloadTeam()
{
    // Renewed each time, since a watch ends when its file is replaced.
    const QFileInfo file(m_root + u'/' + kTeamFile);
    for (const QString &path : {m_root, file.path(), file.filePath()}) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }

    const auto state = [this] { return m_team ? teamFileText(*m_team) : m_teamError; };
    const QString before = state();
    const Result<std::optional<Team>> loaded = loadTeam(m_root);
    m_team = loaded.value_or(std::nullopt);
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

void OpenProject::apply(const Planner &planner, const QString &toOpen)
{
    if (!isFreeToWrite())
        return;
    m_writing.start([planner] { return planAndApply(planner); },
                    [this, toOpen](const Result<Plan> &plan) {
                        if (!plan) {
                            emit message(InlineBar::Problem, plan.error().message);
                            return;
                        }
                        announceApplied(*plan);
                        if (!toOpen.isEmpty())
                            emit openRequested(toOpen);
                    });
}

void OpenProject::announceApplied(const Plan &plan)
{
    reloadTeam();
    emit filesChanged();
    if (plan.writesAnything())
        emit message(InlineBar::Success, tr("Done: %1").arg(plan.title()), plan.title());
}

void OpenProject::undo(const QString &title)
{
    if (!isFreeToWrite())
        return;
    const auto takeBack = [root = m_root, title]() -> Result<Plan> {
        MUSTER_LET(last, planUndo(root, title));
        MUSTER_TRY(applyUndo(last));
        return last.plan;
    };
    m_writing.start(takeBack, [this](const Result<Plan> &undone) {
        if (undone)
            announceUndone(*undone);
        else
            emit message(undone.error().code == Error::NotFound ? InlineBar::Info : InlineBar::Problem,
                         undone.error().message);
    });
}

void OpenProject::announceUndone(const Plan &plan)
{
    reloadTeam();
    emit filesChanged();

    QStringList kept;
    for (const Change &change : plan.changes()) {
        if (change.action == Change::Keep)
            kept.append(displayPath(change.path, m_root));
    }
    if (kept.isEmpty())
        emit message(InlineBar::Info, tr("Undone: %1").arg(plan.title()));
    else
        emit message(InlineBar::Warning,
                     tr("Undone: %1. Left alone, being changed since or shared with other projects: %2")
                         .arg(plan.title(), kept.join(u", "_s)));
}

} // namespace muster::ui
