#pragma once

#include "core/files/plan.h"
#include "core/team/team.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/writejob.h"

#include <QFileSystemWatcher>

namespace muster::ui {

/// Makes a plan. It runs off the window's thread, so it captures copies.
using Planner = std::function<Result<Plan>()>;

/// The project that the window shows. Pages read the team from it, write through it, and ask the window for things
/// through its signals, so that no page knows another.
class OpenProject : public QObject
{
    Q_OBJECT

public:
    explicit OpenProject(const QString &root, QObject *parent = nullptr);

    [[nodiscard]] const QString &root() const { return m_root; }
    [[nodiscard]] QString name() const;
    /// Nothing where the project has no team file, or one that cannot be read: teamError() then says why.
    [[nodiscard]] const std::optional<Team> &team() const { return m_team; }
    [[nodiscard]] const QString &teamError() const { return m_teamError; }

    /// Plans and applies off the window's thread, then has the window say so, offering Undo; or show the error.
    /// Once it is written, `toOpen` is opened, where given.
    void apply(const Planner &planner, const QString &toOpen = {});
    /// For a plan that the caller has applied itself.
    void announceApplied(const Plan &plan);
    /// Takes back the last plan of that title: an agent may have applied others since it was offered.
    void undo(const QString &title);
    void reloadTeam();

signals:
    void teamChanged();
    /// Muster itself has just written to the project.
    void filesChanged();
    /// `undoTitle` is that of a plan to offer Undo for.
    void message(muster::ui::InlineBar::Tone tone, const QString &text, const QString &undoTitle = {});
    /// `path` is absolute: a ticket's folder or file, an agent file, or any other text file. `line` counts from 1.
    void openRequested(const QString &path, int line = 0);
    void wizardRequested();

private:
    [[nodiscard]] bool isFreeToWrite();
    void announceUndone(const Plan &plan);

    QString m_root;
    std::optional<Team> m_team;
    QString m_teamError;
    QFileSystemWatcher m_watcher;
    WriteJob m_writing{this};
};

} // namespace muster::ui
