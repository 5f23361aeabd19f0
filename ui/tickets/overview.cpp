#include "ui/tickets/overview.h"

#include "core/files/paths.h"
#include "ui/kit/icons.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/cardboard.h"
#include "ui/tickets/cardtable.h"
#include "ui/tickets/newticketdialog.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QMenu>

#include <QShortcut>

namespace muster::ui {
namespace {

const QString kTableSetting = u"tickets/table"_s;

} // namespace

Overview::Overview(OpenProject &project)
    : m_project(project)
    , m_store(project.tickets())
    , m_summary(makeLabel({}, TextStyle::Muted))
    , m_filter(new QLineEdit)
    , m_problems(new InlineBar)
    , m_stack(new QStackedWidget)
    , m_loading(new EmptyState(u"tickets"_s, tr("Reading the tickets…"), {}))
    , m_noTickets(
          new EmptyState(u"tickets"_s, tr("No tickets yet"),
                         tr("A ticket is a folder with a spec. Start one here, or ask Claude Code for a change: "
                            "its card moves across the board as the team writes its reports.")))
    , m_noMatches(new EmptyState(
          u"search"_s, tr("No ticket matches"),
          tr("The filter looks at titles, stages, roles and files. Search looks inside the reports too.")))
    , m_noTeam(new EmptyState(
          u"team"_s, tr("The team file cannot be read"),
          tr("Who is next on a ticket depends on the team. The board comes back as soon as the file is mended.")))
{
    for (QWidget *page : {m_noTeam, m_loading, m_noTickets, m_noMatches})
        m_stack->addWidget(page);
    QVBoxLayout *column = makeColumn(this, kPageMargin, kPadding);
    column->setContentsMargins(kPageMargin, kPageMargin, kPageMargin, kPadding);
    column->addLayout(makeHeader());
    column->addWidget(m_problems);
    column->addWidget(m_stack, 1);

    connect(m_noTickets->addButton(tr("New ticket")), &QPushButton::clicked, this,
            [this] { askForNewTicket(m_project, this); });
    connect(m_noMatches->addButton(tr("Clear the filter")), &QPushButton::clicked, m_filter, &QLineEdit::clear);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) { m_views->setFilterText(text); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_filter, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    connect(&m_store, &TicketStore::changed, this, &Overview::follow);
    m_ageing.setInterval(std::chrono::minutes(1));
    connect(&m_ageing, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    setFocusPolicy(Qt::ClickFocus);

    showViews(Settings().value(kTableSetting).toBool());
    if (m_store.state())
        follow({});
    m_store.start();
}

QLayout *Overview::makeHeader()
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the tickets"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon(u"filter"_s), QLineEdit::LeadingPosition);
    m_filter->setFixedWidth(200);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(makeLabel(tr("Tickets"), TextStyle::Title));
    row->addSpacing(kGap);
    row->addWidget(m_summary, 1);
    row->addWidget(m_filter);
    auto *choice = new QButtonGroup(this);
    for (QToolButton *button : {makeIconButton(u"tickets"_s, tr("Board")), makeIconButton(u"table"_s, tr("Table"))}) {
        button->setCheckable(true);
        choice->addButton(button, int(choice->buttons().size()));
        row->addWidget(button);
    }
    choice->button(Settings().value(kTableSetting).toBool() ? 1 : 0)->setChecked(true);
    connect(choice, &QButtonGroup::idClicked, this, [this](int id) {
        Settings().setValue(kTableSetting, id == 1);
        showViews(id == 1);
    });
    row->addWidget(makeRecordsButton());
    QPushButton *create = makeButton(tr("New ticket"), ButtonStyle::Primary, u"plus"_s);
    create->setToolTip(QKeySequence(QKeySequence::New).toString(QKeySequence::NativeText));
    connect(create, &QPushButton::clicked, this, [this] { askForNewTicket(m_project, this); });
    row->addWidget(create);
    return row;
}

QToolButton *Overview::makeRecordsButton()
{
    QToolButton *button = makeIconButton(u"file"_s, tr("Open the backlog, the log or the facts"));
    auto *menu = new QMenu(button);
    for (const auto &[title, file] :
         {std::pair(tr("Backlog"), kBacklogFile), {tr("Ticket log"), kLogFile}, {tr("Project facts"), kFactsFile}}) {
        menu->addAction(title, this, [this, name = file] { emit m_project.openRequested(m_project.pathOf(name)); });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void Overview::showViews(bool asTable)
{
    const QString selected = m_views ? m_views->selectedKey() : QString();
    delete m_views;
    m_views = asTable ? static_cast<CardViews *>(new CardTable(m_cards)) : new CardBoard(m_cards);
    m_stack->addWidget(m_views);
    connect(m_views, &CardViews::openRequested, this, &Overview::openRequested);
    connect(m_views, &CardViews::actionRequested, this, &Overview::actionRequested);
    connect(m_views, &CardViews::shownChanged, this, &Overview::showWhatApplies);
    m_views->setFilterText(m_filter->text());
    if (!selected.isEmpty())
        m_views->focusCard(selected);
}

void Overview::follow(const QSet<QString> &changed)
{
    const BoardState &state = *m_store.state();
    m_views->keepPlaceDuring([&] { m_cards.update(m_store.state(), changed); });
    m_summary->setText(state.board.tickets.isEmpty()
                           ? QString()
                           : tr("%Ln open", nullptr, int(state.schedule.order.size())) + u" · "_s
                                 + tr("%Ln can start now", nullptr, int(state.schedule.parallel.size())));
    if (state.board.problems.isEmpty())
        m_problems->hide();
    else
        m_problems->showMessage(InlineBar::Problem, state.board.problems.join(u'\n'));
    showWhatApplies();
}

void Overview::showWhatApplies()
{
    if (m_views->shownCount() > 0)
        m_stack->setCurrentWidget(m_views);
    else if (m_cards.rowCount() > 0)
        m_stack->setCurrentWidget(m_noMatches);
    else
        m_stack->setCurrentWidget(!m_store.state() ? m_loading : m_store.state()->workflow ? m_noTickets : m_noTeam);
}

void Overview::focusCard(const QString &slug)
{
    setFocus();
    m_views->focusCard(slug.isEmpty() ? m_views->selectedKey() : slug);
}

void Overview::showEvent(QShowEvent * /*event*/)
{
    m_ageing.start();
}

void Overview::hideEvent(QHideEvent * /*event*/)
{
    m_ageing.stop();
}

void Overview::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        m_filter->clear();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return) {
        focusCard({});
    } else if (isTyping(*event)) {
        m_filter->setFocus();
        m_filter->insert(event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace muster::ui
