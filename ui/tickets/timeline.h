#pragma once

#include "core/tickets/ticket.h"
#include "ui/kit/theme.h"

#include <QAbstractButton>
#include <QScrollArea>

namespace muster::ui {

/// One mark on the timeline.
struct Moment
{
    tickets::Assignee who;
    QString label;
    ThemeColor color = &Theme::muted;
    QString detail;
    QString path; ///< Absolute; empty for the step that is yet to come.
    int line = 0;
    qint64 time = 0; ///< In milliseconds since the epoch; 0 where it is not known.

    bool operator==(const Moment &) const = default;
};

/// From the spec to the log, or to whoever is next.
[[nodiscard]] QList<Moment> momentsOf(const Project &project, const tickets::Ticket &ticket,
                                      const tickets::Workflow &workflow);

/// A ticket's handoffs from left to right, in a lane for each role. Each mark opens what it stands for.
/// The roles' names stay in place while the marks scroll.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    Timeline();

    void setMoments(const QList<Moment> &moments);

signals:
    void openRequested(const QString &path, int line);

private:
    QList<Moment> m_moments;
    QScrollArea *m_names;
    QScrollArea *m_marks;
};

} // namespace muster::ui
