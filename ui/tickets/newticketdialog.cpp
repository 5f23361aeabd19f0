#include "ui/tickets/newticketdialog.h"

#include "core/tickets/create.h"
#include "ui/editor/routingcompleter.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

NewTicketDialog::NewTicketDialog(OpenProject &project, QWidget *parent)
    : QDialog(parent)
    , m_project(project)
    , m_title(new QLineEdit)
    , m_slug(new QLineEdit)
    , m_priority(new QComboBox)
    , m_dependencies(new GrowingEdit(1))
    , m_problem(new InlineBar)
    , m_slugs(project.project())
{
    setMinimumWidth(kQuestionWidth);
    m_title->setPlaceholderText(tr("What should change?"));
    m_title->setMaxLength(200);
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, kPadding);
    column->addWidget(new Field(tr("Title"), m_title));
    column->addWidget(
        new Field(tr("Slug"), m_slug, tr("The name of its folder in %1.").arg(m_project.layout().ticketsFolder)));
    for (const tickets::Priority priority : tickets::kPriorities)
        m_priority->addItem(labelOf(priority));
    m_priority->setCurrentIndex(int(tickets::Priority::Normal));
    project.tickets().start();
    (new RoutingCompleter(project.tickets(), {}, this))->attach(m_dependencies, tickets::kDependsKey);
    column->addWidget(new Field(tr("Depends on"), m_dependencies,
                                tr("Tickets that must be done first, with commas between. Down lists them.")));
    column->addWidget(new Field(tr("Priority"), m_priority));
    column->addWidget(m_problem);
    column->addStretch();
    m_create = layOutDialog(this, tr("New ticket"), content, tr("Create"));

    connect(m_title, &QLineEdit::textChanged, this, &NewTicketDialog::followTitle);
    connect(m_create, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_dependencies, &GrowingEdit::submitted, m_create, &QPushButton::click);
    followTitle();
}

void NewTicketDialog::followTitle()
{
    const bool hasTitle = !m_title->text().trimmed().isEmpty();
    m_create->setEnabled(hasTitle);
    if (!m_slug->isModified())
        m_slug->setText(hasTitle ? tickets::SlugPool(m_slugs).take(m_title->text()) : QString());
}

void NewTicketDialog::accept()
{
    const QString slug = m_slug->text().trimmed();
    const tickets::NewTicket ticket{.slug = slug,
                                    .title = m_title->text(),
                                    .routing = {.priority = tickets::Priority(m_priority->currentIndex()),
                                                .dependsOn = tickets::slugsTypedIn(m_dependencies->text())}};
    const ProjectPlanner planner = [ticket](const Project &project) { return planNewTicket(project, ticket); };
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
    emit m_project.openRequested(m_project.pathOf(m_project.layout().ticketPath(slug)));
}

void askForNewTicket(OpenProject &project, QWidget *parent)
{
    (new NewTicketDialog(project, parent))->open();
}

} // namespace muster::ui
