#pragma once

#include "core/project/copies.h"
#include "core/tickets/board.h"
#include "core/tickets/flow/schedule.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/job.h"

#include <QTimer>

namespace muster::ui {

class OpenProject;

/// The project's tickets at one moment.
struct BoardState
{
    /// Where the team file cannot be read, nobody can say what stage a ticket is at, and the board is empty.
    Result<tickets::Workflow> workflow;
    tickets::Board board;
    tickets::Schedule schedule; ///< Points into `board`.
};

/// Keeps a project's tickets up to date as agents write, off the window's thread. It reads again only the tickets that
/// changed, and watches a bounded number of paths: those of the open and recent tickets. The rest are checked when the
/// user comes back to the window and, while open ones are among them, from time to time.
class TicketStore : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype kMostWatches = 4000;

    explicit TicketStore(OpenProject &project);

    /// What the open tickets have for a key of a filter, such as their labels: once each, sorted.
    [[nodiscard]] QStringList valuesOf(const QString &key) const;

    /// Starts reading and watching, unless it has already. A page that has something more urgent to show calls it
    /// later.
    void start();
    /// Null until the first reading ends.
    [[nodiscard]] const std::shared_ptr<const BoardState> &state() const { return m_state; }

    [[nodiscard]] qsizetype watchCount() const { return m_watch.count(); }

signals:
    /// `slugs` are those that were read again.
    void changed(const QSet<QString> &slugs);

private:
    struct Request
    {
        QSet<QString> changed;
        /// To be read again if their files' sizes or times differ.
        QSet<QString> suspects;
        bool suspectAll = false;
        bool startAfresh = false;
    };

    using Stamps = QHash<QString, Copies::Stamp>;
    struct Reading;

    void noticePaths(const QSet<QString> &paths);
    void suspectAll();
    Request &requestReading();
    void read();
    void accept(const Reading &reading);

    OpenProject &m_project;
    std::shared_ptr<const BoardState> m_state;
    Stamps m_stamps;
    QStringList m_watched;
    QMultiHash<QString, QString> m_code;
    bool m_started = false;
    std::optional<Request> m_pending;
    Job m_job;

    QTimer m_sweep;
    FileWatch m_watch;
};

} // namespace muster::ui
