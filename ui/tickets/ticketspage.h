#pragma once

#include "ui/kit/page.h"
#include "ui/project/openproject.h"
#include "ui/tickets/cardmodel.h"

#include <QStackedWidget>

namespace muster::ui {

class Overview;
class TicketView;

/// The overview of the tickets, or one ticket or file. Each is built when it is first wanted, so that a ticket named on
/// the command line is painted before the others are read.
class TicketsPage : public Page
{
    Q_OBJECT

public:
    explicit TicketsPage(OpenProject &project);

    /// The tickets' folder itself opens the overview.
    void open(const QString &path, int line) override;
    [[nodiscard]] bool confirmClose() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showOverview();
    void openCard(const Card &card);
    void act(const Card &card, tickets::Action action);
    void actOnTicket(const QString &slug, tickets::Action action);
    void openEvidence(const tickets::Ticket &ticket);
    void copyPrompt(const tickets::Ticket &ticket);
    void askToClose(const tickets::Ticket &ticket);
    void closeTicket(const QString &slug, bool onUsersWord);
    [[nodiscard]] QString folderOf(const QString &slug) const;

    OpenProject &m_project;
    QStackedWidget *m_stack;
    InlineBar *m_question;
    Overview *m_overview = nullptr;
    TicketView *m_view = nullptr;
    Job m_reading;
};

} // namespace muster::ui
