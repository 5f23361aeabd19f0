#pragma once

#include "core/tickets/flow/schedule.h"
#include "ui/kit/chip.h"
#include "ui/project/ticketlook.h"

#include <QPushButton>

namespace muster::ui {

/// Says who is next on a ticket and why, and offers the prompt.
class NextStepBar : public QFrame
{
    Q_OBJECT

public:
    NextStepBar();

    void setTicket(const tickets::Ticket &ticket, const QList<tickets::Wait> &waits);

    /// `runningOn` is the ticket whose tests are running, or empty.
    void offerTests(bool offered, const QString &runningOn);

signals:
    void testsRequested();
    void actionRequested(muster::tickets::Action action);

private:
    QLabel *m_who;
    Chip *m_level;
    QLabel *m_reason;
    QPushButton *m_tests;
    QPushButton *m_close;
    QPushButton *m_copy;
};

} // namespace muster::ui
