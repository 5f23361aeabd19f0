#pragma once

#include "core/tickets/create.h"
#include "ui/editor/growingedit.h"
#include "ui/project/openproject.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace muster::ui {

/// Asks for a title, makes the slug from it, then creates the ticket and opens it.
class NewTicketDialog : public QDialog
{
    Q_OBJECT

public:
    NewTicketDialog(OpenProject &project, QWidget *parent);

    void accept() override;
    /// It stays open while the ticket is being written.
    void reject() override;

private:
    void followTitle();
    void showOutcome(const Result<Plan> &plan, const QString &slug);

    OpenProject &m_project;
    QLineEdit *m_title;
    QLineEdit *m_slug;
    QComboBox *m_priority;
    GrowingEdit *m_dependencies;
    InlineBar *m_problem;
    QPushButton *m_create = nullptr;
    tickets::SlugPool m_slugs;
    WriteJob m_writing{this};
};

void askForNewTicket(OpenProject &project, QWidget *parent);

} // namespace muster::ui
