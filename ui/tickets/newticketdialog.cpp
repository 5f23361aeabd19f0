#include "ui/tickets/newticketdialog.h"

#include "core/tickets/create.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

NewTicketDialog::NewTicketDialog(OpenProject &project, QWidget *parent)
    : QDialog(parent)
    , m_project(project)
    , m_title(new QLineEdit)
    , m_slug(new QLineEdit)
    , m_problem(new InlineBar)
{
    setMinimumWidth(480);
    m_title->setPlaceholderText(tr("What should change?"));
    m_title->setMaxLength(200);
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, kPadding);
    column->addWidget(new Field(tr("Title"), m_title));
    column->addWidget(new Field(tr("Slug"), m_slug, tr("The name of its folder in %1.").arg(kTicketsFolder)));
    column->addWidget(m_problem);
    column->addStretch();
    m_create = layOutDialog(this, tr("New ticket"), content, tr("Create"));

    connect(m_title, &QLineEdit::textChanged, this, &NewTicketDialog::followTitle);
    connect(m_create, &QPushButton::clicked, this, &QDialog::accept);
    followTitle();
}

void NewTicketDialog::followTitle()
{
    const bool hasTitle = !m_title->text().trimmed().isEmpty();
    m_create->setEnabled(hasTitle);
    if (!m_slug->isModified())
        m_slug->setText(hasTitle ? tickets::freeSlugFor(m_project.project(), m_title->text()) : QString());
}

void NewTicketDialog::accept()
{
    const QString slug = m_slug->text().trimmed();
    const ProjectPlanner planner = [slug, title = m_title->text()](const Project &project) {
        return tickets::planNewTicket(project, {slug, title});
    };
    m_writing.start([planner, root = m_project.root()] { return applyIn(root, planner); },
                    [this, slug](const Result<Plan> &plan) { showOutcome(plan, slug); });
}

void NewTicketDialog::reject()
{
    if (!m_writing.isRunning())
        QDialog::reject();
}

void NewTicketDialog::showOutcome(const Result<Plan> &plan, const QString &slug)
{
    if (!plan) {
        m_problem->showMessage(InlineBar::Problem, plan.error().message);
        return;
    }
    m_project.announceApplied(*plan);
    QDialog::accept();
    emit m_project.openRequested(m_project.pathOf(ticketPath(slug)));
}

void askForNewTicket(OpenProject &project, QWidget *parent)
{
    (new NewTicketDialog(project, parent))->open();
}

} // namespace muster::ui
