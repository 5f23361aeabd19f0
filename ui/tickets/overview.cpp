#include "ui/tickets/overview.h"

#include "core/files/paths.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/lifecycle.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/archivedialog.h"
#include "ui/tickets/cardboard.h"
#include "ui/tickets/cardtable.h"
#include "ui/tickets/filterfield.h"
#include "ui/tickets/newticketdialog.h"
#include "ui/tickets/ticketmenu.h"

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
    , m_filter(new FilterField(m_store))
    , m_problems(new InlineBar)
    , m_stack(new QStackedWidget)
    , m_loading(new EmptyState(u"tickets"_s, tr("Reading the tickets…"), {}))
    , m_noTickets(
          new EmptyState(u"tickets"_s, tr("No tickets yet"),
                         tr("A ticket is a folder with a spec. Start one here, or ask Claude Code for a change: "
                            "its card moves across the board as the team writes its reports.")))
    , m_noMatches(new EmptyState(
          u"search"_s, tr("No ticket matches"),
          tr("The filter looks at titles, stages, roles, labels and files. Search looks inside the reports too.")))
    , m_noTeam(new EmptyState(
          u"team"_s, tr("The team file cannot be read"),
          tr("Who is next on a ticket depends on the team. The board comes back as soon as the file is mended.")))
    , m_noDependencies(new EmptyState(
          u"graph"_s, tr("No open ticket depends on another"),
          tr("Say what a ticket depends on in its spec, under Order. It then waits its turn, and shows here.")))
    , m_offer(new ImportOffer(project))
    , m_graph(new DependencyGraph)
{
    for (QWidget *page :
         std::initializer_list<QWidget *>{m_noTeam, m_loading, m_noTickets, m_noMatches, m_noDependencies, m_graph})
        m_stack->addWidget(page);
    QVBoxLayout *column = makeColumn(this, kPageMargin, kPadding);
    column->setContentsMargins(kPageMargin, kPageMargin, kPageMargin, kPadding);
    column->addLayout(makeHeader());
    column->addWidget(m_problems);
    column->addWidget(m_stack, 1);
    column->addWidget(m_offer);

    connect(m_noTickets->addButton(tr("New ticket")), &QPushButton::clicked, this,
            [this] { askForNewTicket(m_project, this); });
    connect(m_noTickets->addButton(tr("Add to the backlog…")), &QPushButton::clicked, this, &Overview::addToBacklog);
    connect(m_noTickets->addButton(tr("Import…")), &QPushButton::clicked, this,
            [this] { (new ImportDialog(m_project, m_offer->tracker(), this))->open(); });
    connect(m_graph, &DependencyGraph::openRequested, this, &Overview::openRequested);
    connect(m_graph, &DependencyGraph::menuRequested, this, &Overview::addCardActions);
    connect(m_noMatches->addButton(tr("Clear the filter")), &QPushButton::clicked, m_filter, &QLineEdit::clear);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_views->setFilterText(text);
        m_graph->setFilterText(text);
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_filter, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    connect(&m_store, &TicketStore::changed, this, &Overview::follow);
    m_ageing.setInterval(std::chrono::minutes(1));
    connect(&m_ageing, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    setFocusPolicy(Qt::ClickFocus);

    showView(Settings().value(kTableSetting).toBool() ? Table : Board);
    if (m_store.state())
        follow({});
    m_store.start();
}

QLayout *Overview::makeHeader()
{

    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(makeLabel(tr("Tickets"), TextStyle::Title));
    row->addSpacing(kGap);
    row->addWidget(m_summary, 1);
    row->addWidget(m_filter);
    auto *choice = new QButtonGroup(this);
    for (QToolButton *button : {makeIconButton(u"tickets"_s, tr("Board")), makeIconButton(u"table"_s, tr("Table")),
                                makeIconButton(u"graph"_s, tr("Dependencies"))}) {
        button->setCheckable(true);
        choice->addButton(button, int(choice->buttons().size()));
        row->addWidget(button);
    }
    choice->button(Settings().value(kTableSetting).toBool() ? 1 : 0)->setChecked(true);
    connect(choice, &QButtonGroup::idClicked, this, [this](int id) {
        if (id != Graph)
            Settings().setValue(kTableSetting, id == Table);
        showView(View(id));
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
    QToolButton *button = makeIconButton(u"editor-menu"_s, tr("Backlog, import, archive and log"));
    auto *menu = new QMenu(button);
    addAction(menu->addAction(icon(u"plus"_s), tr("Add to the backlog…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                              &Overview::addToBacklog));
    menu->addAction(icon(u"import"_s), tr("Import…"), this,
                    [this] { (new ImportDialog(m_project, m_offer->tracker(), this))->open(); });
    menu->addSeparator();
    menu->addAction(icon(u"retire"_s), tr("Archive all closed tickets"), this, [this] {
        m_project.apply([](const Project &project) -> Result<Plan> {
            MUSTER_LET(slugs, tickets::closedSlugs(project));
            return slugs.isEmpty() ? fail(tr("No closed ticket is left to archive."))
                                   : tickets::planArchive(project, slugs);
        });
    });
    menu->addAction(tr("Show the archive…"), this, [this] { (new ArchiveDialog(m_project, this))->open(); });
    menu->addSeparator();
    const auto addFile = [&](const QString &title, const std::function<QString()> &file) {
        menu->addAction(title, this, [this, file] { emit m_project.openRequested(m_project.pathOf(file())); });
    };
    addFile(tr("Backlog"), [] { return kBacklogFile; });
    addFile(tr("Ticket log"), [this] { return m_project.layout().logFile(); });
    addFile(tr("Project facts"), [this] { return m_project.layout().factsFile(); });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void Overview::addToBacklog()
{
    if (auto *board = qobject_cast<CardBoard *>(m_stack->currentWidget()); board && board->backlog().startAdding())
        return;
    askForBacklogItem(m_project, this);
}

void Overview::addCardActions(const Card &card, QMenu *menu)
{
    if (!card.ticket)
        return;
    menu->addSeparator();
    addTicketActions(*menu, m_project, *card.ticket, this);
}

void Overview::summarize()
{
    if (!m_store.state())
        return;
    const BoardState &state = *m_store.state();
    const QStringList path =
        m_view == Graph && state.workflow ? state.schedule.dependencies->criticalPath() : QStringList();
    if (!path.isEmpty())
        m_summary->setText(tr("The critical path, in colour, has %Ln ticket(s)", nullptr, int(path.size())));
    else if (state.board.tickets.isEmpty())
        m_summary->clear();
    else
        m_summary->setText(tr("%Ln open", nullptr, int(state.schedule.order.size())) + u" · "_s
                           + tr("%Ln can start now", nullptr, int(state.schedule.parallel.size())));
}

void Overview::showView(View view)
{
    m_view = view;
    summarize();
    if (view == Graph) {
        if (m_store.state() && m_store.state()->workflow)
            m_graph->setState(m_store.state());
        return showWhatApplies();
    }
    const QString selected = m_views ? m_views->selectedKey() : QString();
    delete m_views;
    m_views = view == Table ? static_cast<CardViews *>(new CardTable(m_cards)) : new CardBoard(m_cards, m_project);
    m_stack->addWidget(m_views);
    connect(m_views, &CardViews::openRequested, this, &Overview::openRequested);
    connect(m_views, &CardViews::actionRequested, this, &Overview::actionRequested);
    connect(m_views, &CardViews::menuRequested, this, &Overview::addCardActions);
    connect(m_views, &CardViews::shownChanged, this, &Overview::showWhatApplies);
    m_views->setFilterText(m_filter->text());
    if (!selected.isEmpty())
        m_views->focusCard(selected);
}

void Overview::follow(const QSet<QString> &changed)
{
    const BoardState &state = *m_store.state();
    m_views->keepPlaceDuring([&] { m_cards.update(m_store.state(), changed); });
    if (m_view == Graph && state.workflow)
        m_graph->setState(m_store.state());
    summarize();
    if (state.board.problems.isEmpty())
        m_problems->hide();
    else
        m_problems->showMessage(InlineBar::Problem, state.board.problems.join(u'\n'));
    showWhatApplies();
}

void Overview::showWhatApplies()
{
    if (m_view == Graph && m_cards.rowCount() > 0)
        m_stack->setCurrentWidget(m_graph->graph().nodes.isEmpty() ? static_cast<QWidget *>(m_noDependencies)
                                                                   : m_graph);
    else if (m_views->shownCount() > 0)
        m_stack->setCurrentWidget(m_views);
    else if (m_cards.rowCount() > 0)
        m_stack->setCurrentWidget(m_noMatches);
    else
        m_stack->setCurrentWidget(!m_store.state() ? m_loading : m_store.state()->workflow ? m_noTickets : m_noTeam);
}

void Overview::focusCard(const QString &slug)
{
    if (m_stack->currentWidget() == m_graph)
        return m_graph->setFocus();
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
