#pragma once

#include "core/tickets/reader.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/job.h"

namespace muster::ui {

class OpenProject;

/// Reads and follows the one ticket that is on show, for all the widgets that show a part of it. It does not wait for
/// the board, and follows the ticket however old it is.
class OpenTicket : public QObject
{
    Q_OBJECT

public:
    struct State
    {
        Result<tickets::Workflow> workflow = fail(QString());
        /// Nothing where it is gone, or the team file cannot be read.
        std::optional<tickets::Ticket> ticket;
        /// A text is kept only where no one checkout has all of it.
        QList<std::pair<QString, SharedFile>> documents;
    };

    explicit OpenTicket(OpenProject &project);

    /// An empty slug closes it.
    void open(const QString &slug);
    [[nodiscard]] const QString &slug() const { return m_slug; }
    [[nodiscard]] const State &state() const { return m_state; }

signals:
    void changed();

private:
    void read();

    OpenProject &m_project;
    QString m_slug;
    State m_state;
    QStringList m_paths;
    bool m_isBehind = false;
    FileWatch m_watch;
    Job m_job;
};

} // namespace muster::ui
