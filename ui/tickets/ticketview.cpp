#include "ui/tickets/ticketview.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/ticketmenu.h"

#include <QFileInfo>

namespace muster::ui {
namespace {

const QString kTimelineSetting = u"tickets/timeline"_s;
constexpr qsizetype kMostProblemsShown = 3;
constexpr std::chrono::milliseconds kHeadStart(150);

void showLines(InlineBar &bar, InlineBar::Tone tone, const QStringList &lines)
{
    if (lines.isEmpty())
        bar.hide();
    else if (lines.join(u'\n') != bar.message() || bar.isHidden())
        bar.showMessage(tone, lines.join(u'\n'));
    bar.setDismissible(false);
}

} // namespace

TicketView::TicketView(OpenProject &project)
    : m_project(project)
    , m_store(project.tickets())
    , m_title(makeLabel({}))
    , m_caption(makeLabel({}, TextStyle::Caption))
    , m_verified(new Chip)
    , m_stage(new Chip)
    , m_timelineToggle(makeIconButton(u"timeline"_s, tr("Show the timeline")))
    , m_more(makeIconButton(u"editor-menu"_s, tr("Rename, drop or reopen")))
    , m_nextStep(new NextStepBar)
    , m_testRun(new TestRunPanel)
    , m_raised(new InlineBar)
    , m_problems(new InlineBar)
    , m_timeline(new Timeline)
    , m_editor(new TicketEditor(project))
{
    QVBoxLayout *column = makeColumn(this, kPadding, kGap);
    column->setContentsMargins(kPadding, kPadding - 4, kPadding, kGap);
    column->addLayout(makeHeader());
    column->addWidget(m_nextStep);
    column->addWidget(m_testRun);
    column->addWidget(m_raised);
    column->addWidget(m_problems);
    column->addWidget(m_timeline);
    column->addWidget(m_editor, 1);
    setFocusProxy(m_editor);

    connect(m_nextStep, &NextStepBar::actionRequested, this, &TicketView::actionRequested);
    connect(m_nextStep, &NextStepBar::testsRequested, this, [this] { m_testRun->start(m_project.project(), m_slug); });
    connect(m_testRun, &TestRunPanel::changed, this, &TicketView::followTicket);
    connect(m_timeline, &Timeline::openRequested, this, &TicketView::open);
    connect(m_editor, &TicketEditor::currentFileChanged, this, &TicketView::followEditor);
    connect(&m_store, &TicketStore::changed, this, &TicketView::followTicket);
    connect(&project.openTicket(), &OpenTicket::changed, this, &TicketView::followTicket);
}

QLayout *TicketView::makeHeader()
{
    QToolButton *back = makeIconButton(u"back"_s, tr("Back to the tickets"));
    back->setShortcut(QKeySequence::Back);
    connect(back, &QToolButton::clicked, this, &TicketView::backRequested);
    m_title->setFont(scaledFont(1.3, QFont::DemiBold));
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_timelineToggle->setCheckable(true);
    m_timelineToggle->setChecked(Settings().value(kTimelineSetting, true).toBool());
    connect(m_timelineToggle, &QToolButton::toggled, this, [this](bool shown) {
        Settings().setValue(kTimelineSetting, shown);
        m_timeline->setVisible(shown);
    });

    auto *menu = new QMenu(m_more);
    m_more->setMenu(menu);
    m_more->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (const std::optional<tickets::Ticket> &ticket = m_project.openTicket().state().ticket)
            addTicketActions(*menu, m_project, *ticket, this, [this] { return m_editor->confirmClose(); });
    });

    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(back);
    row->addWidget(m_title, 1);
    row->addWidget(m_caption);
    row->addWidget(m_verified);
    row->addWidget(m_stage);
    row->addWidget(m_timelineToggle);
    row->addWidget(m_more);
    return row;
}

bool TicketView::open(const QString &path, int line)
{
    if (!m_editor->open(path, line))
        return false;
    followEditor();
    return true;
}

void TicketView::followEditor()
{
    if (!m_slug.isEmpty() && m_slug == m_editor->slug())
        return;
    m_slug = m_editor->slug();

    m_fullTitle = m_slug.isEmpty() ? displayPath(m_editor->currentPath(), m_project.root()) : m_slug;
    showTicketParts(false);
    fitTitle();
    // The board only says what this ticket waits for, so it is read once the ticket has had its first paint.
    QTimer::singleShot(kHeadStart, &m_store, &TicketStore::start);
}

void TicketView::followTicket()
{
    const OpenTicket::State &state = m_project.openTicket().state();
    if (state.ticket)
        showTicket(*state.ticket, *state.workflow,
                   m_store.state() ? m_store.state()->schedule.waits.value(m_slug) : QList<tickets::Wait>());
    else
        showTicketParts(false);
}

void TicketView::showTicket(const tickets::Ticket &ticket, const tickets::Workflow &workflow,
                            const QList<tickets::Wait> &waits)
{
    m_fullTitle = ticket.title;
    const QString worktree = QFileInfo(ticket.worktree()).fileName();
    const QString slug = ticket.title == ticket.slug ? QString() : ticket.slug;
    m_caption->setText(worktree.isEmpty() ? slug
                       : slug.isEmpty()   ? tr("In the worktree %1").arg(worktree)
                                          : tr("%1 in the worktree %2").arg(slug, worktree));
    m_stage->setText(labelOf(ticket.stage));
    m_stage->setColor(colorOf(ticket.stage));
    m_nextStep->setTicket(ticket, waits);
    m_timeline->setMoments(momentsOf(m_project.project(), ticket, workflow));
    showTicketParts(true);

    m_verified->setText(capitalized(verifiedLabel(ticket)));
    m_verified->setColor(verifiedColorOf(ticket));
    m_verified->setVisible(!m_verified->text().isEmpty());
    m_nextStep->offerTests(ticket.next && ticket.stage >= tickets::Stage::Tested && workflow.canVerify(),
                           m_testRun->isRunning() ? m_testRun->slug() : QString());
    // The two together would leave little room for the files.
    m_testRun->setVisible(m_testRun->slug() == ticket.slug);
    m_timeline->setVisible(m_timelineToggle->isChecked() && m_testRun->isHidden());

    QStringList raised;
    for (const tickets::Raised &each : (ticket.questions() + ticket.followUps()).mid(0, kMostProblemsShown))
        raised.append(describe(each));
    showLines(*m_raised, InlineBar::Info, raised);

    QStringList problems = ticket.problems;
    problems.removeIf([&](const QString &problem) { return ticket.next && ticket.next->reason.contains(problem); });
    problems = problems.mid(0, kMostProblemsShown);
    if (ticket.next && ticket.stage != tickets::Stage::Draft && !ticket.spec.missing.isEmpty())
        problems.append(describeGaps(ticket.spec));
    showLines(*m_problems, InlineBar::Warning, problems);
    layout()->activate();
    fitTitle();
}

void TicketView::showTicketParts(bool shown)
{
    for (QWidget *part : std::initializer_list<QWidget *>{m_caption, m_stage, m_timelineToggle, m_more, m_nextStep})
        part->setVisible(shown);

    for (QWidget *part : std::initializer_list<QWidget *>{m_verified, m_timeline, m_testRun, m_raised, m_problems})
        part->setVisible(shown && !part->isHidden());
}

void TicketView::fitTitle()
{
    m_title->setText(m_title->fontMetrics().elidedText(m_fullTitle.left(400), Qt::ElideRight, m_title->width()));
}

void TicketView::resizeEvent(QResizeEvent * /*event*/)
{
    fitTitle();
}

} // namespace muster::ui
