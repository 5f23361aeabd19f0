#pragma once

#include "core/project/undo.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/writejob.h"
#include "ui/project/openticket.h"
#include "ui/project/ticketstore.h"

namespace muster::ui {

/// Makes a plan. It runs off the window's thread, so it captures copies.
using Planner = std::function<Result<Plan>()>;
/// The same, for the project with the checkouts that it has by then.
using ProjectPlanner = std::function<Result<Plan>(const Project &)>;

/// Plans and applies in the project at `root`. It waits, so it is not for the window's thread.
[[nodiscard]] Result<Plan> applyIn(const QString &root, const ProjectPlanner &planner);

/// The project that the window shows. Pages read the team from it, write through it, and ask the window for things
/// through its signals, so that no page knows another.
class OpenProject : public QObject
{
    Q_OBJECT

public:
    explicit OpenProject(const QString &root, QObject *parent = nullptr);

    /// With the checkouts that it has now.
    [[nodiscard]] const Project &project() const { return m_project; }
    [[nodiscard]] const QString &root() const { return m_project.root(); }
    /// The absolute path of one of its files, in a checkout that has it.
    [[nodiscard]] QString pathOf(const QString &file) const { return m_project.rootHolding(file) + u'/' + file; }
    [[nodiscard]] const Layout &layout() const { return m_project.layout(); }
    [[nodiscard]] TicketStore &tickets() { return m_tickets; }
    [[nodiscard]] OpenTicket &openTicket() { return m_openTicket; }
    [[nodiscard]] QString name() const;
    /// Nothing where the project has no team file, or one that cannot be read: teamError() then says why.
    [[nodiscard]] const std::optional<Team> &team() const { return m_team; }
    [[nodiscard]] const QString &teamError() const { return m_teamError; }

    /// Plans and applies off the window's thread, then has the window say so, offering Undo; or show the error.
    /// Once it is written, `toOpen` is opened, where given.
    void apply(const ProjectPlanner &planner, const QString &toOpen = {});
    /// As apply(), for small edits that come in quick succession: each waits its turn.
    void enqueue(const ProjectPlanner &planner);
    /// For a plan that the caller has applied itself.
    void announceApplied(const Plan &plan);
    /// Takes back the last plan of that title: others may have been applied since it was offered.
    void undo(const QString &title);
    /// Drops that plan from the history, so that the one before it can be undone.
    void skipUndo(const QString &title);
    /// Looks again for the team and the checkouts.
    void reload();
    /// False while its folder is moved or removed. The pages then keep what they last showed.
    [[nodiscard]] bool checkPresence();

signals:
    void teamChanged();
    void checkoutsChanged();
    /// Muster itself has just written to the project.
    void filesChanged();
    /// `undoTitle` is that of a plan to offer Undo for.
    void message(muster::ui::InlineBar::Tone tone, const QString &text, const QString &undoTitle = {});
    /// `path` is absolute: a ticket's folder or file, an agent file, or any other text file. `line` counts from 1.
    void openRequested(const QString &path, int line = 0);
    void undone();
    void undoRefused(const QString &reason, const QString &title);
    /// `home` is its main checkout, where that is another folder and still there.
    void presenceChanged(bool isThere, const QString &home);
    void projectRequested(const QString &root);
    void wizardRequested();

private:
    [[nodiscard]] bool isFreeToWrite();
    void announceUndone(const Plan &plan);

    Project m_project;
    QString m_home;
    bool m_isThere = true;
    std::optional<Team> m_team;
    QString m_teamError;
    FileWatch m_watch;
    TicketStore m_tickets{*this};
    OpenTicket m_openTicket{*this};
    QList<ProjectPlanner> m_queue;
    WriteJob m_writing{this};
};

} // namespace muster::ui
