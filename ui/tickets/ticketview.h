#pragma once

#include "ui/editor/ticketeditor.h"
#include "ui/project/ticketstore.h"
#include "ui/tickets/nextstepbar.h"
#include "ui/tickets/testrunpanel.h"
#include "ui/tickets/timeline.h"

#include <QToolButton>

namespace muster::ui {

/// One ticket: who is next, its timeline, and the editor of its files. For any other file, just the editor.
class TicketView : public QWidget
{
    Q_OBJECT

public:
    explicit TicketView(OpenProject &project);

    /// As TicketEditor::open().
    bool open(const QString &path, int line);
    [[nodiscard]] TicketEditor &editor() const { return *m_editor; }

signals:
    void backRequested();
    /// For the ticket that the editor has open.
    void actionRequested(muster::tickets::Action action);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *makeHeader();
    void followEditor();
    void followTicket();
    void showTicket(const tickets::Ticket &ticket, const tickets::Workflow &workflow,
                    const QList<tickets::Wait> &waits);
    void showTicketParts(bool shown);
    void fitTitle();

    OpenProject &m_project;
    TicketStore &m_store;
    QString m_slug;
    QString m_fullTitle;
    QLabel *m_title;
    QLabel *m_caption;
    Chip *m_verified;
    Chip *m_stage;
    QToolButton *m_timelineToggle;
    QToolButton *m_more;
    NextStepBar *m_nextStep;
    TestRunPanel *m_testRun;
    InlineBar *m_raised;
    InlineBar *m_problems;
    Timeline *m_timeline;
    TicketEditor *m_editor;
};

} // namespace muster::ui
