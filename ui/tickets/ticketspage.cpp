#include "ui/tickets/ticketspage.h"

#include "core/tickets/close.h"
#include "core/tickets/reader.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/backlogeditor.h"
#include "ui/tickets/overview.h"
#include "ui/tickets/ticketview.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QShortcut>

namespace muster::ui {

TicketsPage::TicketsPage(OpenProject &project)
    : m_project(project)
    , m_stack(new QStackedWidget)
    , m_question(new InlineBar)
{
    m_question->setContentsMargins(kFooterMargins);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_stack, 1);
    column->addWidget(m_question);
}

void TicketsPage::open(const QString &path, int line)
{
    if (QFileInfo(path).isDir() && tickets::slugOfPath(m_project.project(), path).isEmpty())
        return showOverview();
    if (!m_view) {
        m_view = new TicketView(m_project);
        m_stack->addWidget(m_view);
        connect(m_view, &TicketView::backRequested, this, &TicketsPage::showOverview);
        connect(new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N, m_view), &QShortcut::activated, this,
                [this] { askForBacklogItem(m_project, this); });
        connect(&m_project, &OpenProject::undone, this, [this] {
            const QString slug = m_view->editor().slug();
            if (m_stack->currentWidget() == m_view && !slug.isEmpty() && !QFileInfo::exists(folderOf(slug)))
                showOverview();
        });
        connect(m_view, &TicketView::actionRequested, this,
                [this](tickets::Action action) { actOnTicket(m_view->editor().slug(), action); });
    }
    m_question->hide();
    m_stack->setCurrentWidget(m_view);
    m_view->open(path, line);
}

bool TicketsPage::confirmClose()
{
    if (auto *backlog = findChild<BacklogEditor *>())
        backlog->finishEditing(true);
    return !m_view || m_view->editor().confirmClose();
}

void TicketsPage::showEvent(QShowEvent * /*event*/)
{
    // Queued, since the window may be about to open a ticket here.
    QTimer::singleShot(0, this, [this] {
        if (m_stack->count() == 0)
            showOverview();
    });
}

void TicketsPage::showOverview()
{
    if (!confirmClose())
        return;
    if (!m_overview) {
        m_overview = new Overview(m_project);
        m_stack->addWidget(m_overview);
        connect(m_overview, &Overview::openRequested, this, &TicketsPage::openCard);
        connect(m_overview, &Overview::actionRequested, this, &TicketsPage::act);
    }
    m_question->hide();
    m_stack->setCurrentWidget(m_overview);
    m_overview->focusCard(m_view ? m_view->editor().slug() : QString());
}

void TicketsPage::openCard(const Card &card)
{
    if (card.item)
        open(m_project.pathOf(kBacklogFile), card.item->line);
    else
        open(folderOf(card.ticket->slug), 0);
}

void TicketsPage::act(const Card &card, tickets::Action action)
{
    if (card.ticket)
        return actOnTicket(card.ticket->slug, action);
    const QString slug = tickets::slugForItem(m_project.project(), *card.item);
    m_project.apply(
        [item = *card.item, slug](const Project &project) { return planTicketFromBacklog(project, item, slug); },
        folderOf(slug));
}

void TicketsPage::actOnTicket(const QString &slug, tickets::Action action)
{
    if (action == tickets::Action::EditSpec || action == tickets::Action::None)
        return open(folderOf(slug), 0);

    // An action goes by the disk, which may be ahead of the board.
    m_reading.start(
        [project = m_project.project(), slug](const std::stop_token &) { return tickets::readTicket(project, slug); },
        [this, action](const Result<tickets::Ticket> &ticket) {
            if (!ticket)
                emit m_project.message(InlineBar::Problem, ticket.error().message);
            else if (action == tickets::Action::Close)
                askToClose(*ticket);
            else if (action == tickets::Action::Read)
                openEvidence(*ticket);
            else if (ticket->next)
                copyPrompt(*ticket);
        });
}

void TicketsPage::openEvidence(const tickets::Ticket &ticket)
{
    open(folderOf(ticket.slug), 0);
    if (!ticket.steps.isEmpty() && m_view->editor().slug() == ticket.slug)
        open(ticket.file(ticket.steps.last().file)->paths[0], ticket.steps.last().round.line);
}

void TicketsPage::copyPrompt(const tickets::Ticket &ticket)
{
    QStringList lines = {ticket.next->prompt};
    for (const auto &[who, prompt] : ticket.next->alongside)
        lines.append(prompt);
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    if (m_view && m_view->editor().slug() == ticket.slug && m_view->editor().isModified())
        emit m_project.message(InlineBar::Warning,
                               tr("Copied. Save your edits first, or the agent will not see them."));
    else
        emit m_project.message(InlineBar::Success, tr("Copied, to paste into Claude Code: %1").arg(lines.first()));
}

void TicketsPage::askToClose(const tickets::Ticket &ticket)
{
    const QString objection = objectionToClosing(ticket);
    if (objection.isEmpty() || !ticket.next)
        return closeTicket(ticket.slug, false);
    m_question->showMessage(InlineBar::Warning, objection);
    m_question->addButton(tr("Close it on my word"), [this, slug = ticket.slug] { closeTicket(slug, true); });
}

void TicketsPage::closeTicket(const QString &slug, bool onUsersWord)
{
    m_project.apply([slug, onUsersWord](const Project &project) -> Result<Plan> {
        MUSTER_LET(ticket, tickets::readTicket(project, slug));
        return planClose(project, ticket, onUsersWord, QDate::currentDate());
    });
}

QString TicketsPage::folderOf(const QString &slug) const
{
    return m_project.pathOf(m_project.layout().ticketPath(slug));
}

} // namespace muster::ui
