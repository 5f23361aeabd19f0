#include "ui/insights/insightspage.h"

#include "ui/insights/costpanel.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/project/ticketlook.h"

namespace muster::ui {
namespace {

constexpr int kWeeksDrawn = 12;

QWidget *makePatternCard(const tickets::Pattern &pattern)
{
    QFrame *card = makeCard();
    QVBoxLayout *words = makeColumn(nullptr, 0, 2);
    words->addWidget(makeParagraph(pattern.title, TextStyle::Heading));
    words->addWidget(makeParagraph(pattern.advice));
    QHBoxLayout *row = makeRow(card, kPadding, kPadding);
    row->addWidget(makeIconView(icon(u"warning"_s, &Theme::warning), 22));
    row->addLayout(words, 1);
    return card;
}

// Up to this week or, in a project that has been at rest for longer than the chart, up to its last busy one.
QList<Bar> weekBars(const QMap<QDate, int> &closedByWeek)
{
    QDate last = tickets::mondayOf(QDate::currentDate());
    if (!closedByWeek.isEmpty() && closedByWeek.lastKey().daysTo(last) >= 7 * kWeeksDrawn)
        last = closedByWeek.lastKey();
    QList<Bar> bars;
    for (QDate monday = last.addDays(-7 * (kWeeksDrawn - 1)); monday <= last; monday = monday.addDays(7)) {
        const int closed = closedByWeek.value(monday);
        bars.append(
            {QLocale().toString(monday, InsightsPage::tr("d MMM")), double(closed), QLocale().toString(closed)});
    }
    return bars;
}

} // namespace

InsightsPage::InsightsPage(OpenProject &project)
    : m_store(project.tickets())
    , m_open(new FigureTile(tr("Open")))
    , m_closed(new FigureTile(tr("Closed")))
    , m_escalated(new FigureTile(tr("Escalated")))
    , m_firstPass(new FigureTile(tr("Passed first review")))
    , m_levels(new BarChart(Qt::Horizontal))
    , m_stages(new BarChart(Qt::Horizontal))
    , m_weeks(new BarChart(Qt::Vertical))
    , m_patterns(makeColumn(nullptr))
    , m_empty(new EmptyState(u"insights"_s, tr("Nothing to count yet"),
                             tr("As the team builds and reviews tickets, this page shows where work escalates and how "
                                "often it passes first time.")))
    , m_figures(makeTicketFigures())
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, kPageMargin, kPadding);
    column->addWidget(makeLabel(tr("Insights"), TextStyle::Title));
    column->addWidget(m_empty, 1);
    column->addWidget(m_figures);
    column->addSpacing(kGap);
    column->addWidget(new CostPanel(project.root()));
    column->addStretch();
    m_empty->hide();
    m_figures->hide();
    QScrollArea *scrolling = makeScrolling(content);
    scrolling->setAccessibleName(tr("Insights"));
    scrolling->setFocusPolicy(Qt::TabFocus);
    makeColumn(this)->addWidget(scrolling);

    connect(m_empty->addButton(tr("Go to the tickets")), &QPushButton::clicked, this,
            [&project] { emit project.openRequested(project.root()); });
    connect(&m_store, &TicketStore::changed, this, &InsightsPage::follow);
    m_store.start();
}

QWidget *InsightsPage::makeTicketFigures()
{
    QHBoxLayout *tiles = makeRow(nullptr, 0, kPadding);
    for (FigureTile *tile : {m_open, m_closed, m_escalated, m_firstPass})
        tiles->addWidget(tile, 1);
    QVBoxLayout *left = makeColumn(nullptr, 0, kPadding);
    left->addWidget(makePanel(tr("Escalations by level"),
                              tr("The tickets that each level has had. The solid part was handed up."), m_levels));
    left->addWidget(makePanel(tr("Closed by week"), tr("From the ticket log. Weeks start on Monday."), m_weeks));
    QHBoxLayout *charts = makeRow(nullptr, 0, kPadding);
    charts->addLayout(left, 2);
    charts->addWidget(makePanel(tr("Open tickets"), tr("By stage."), m_stages), 1);

    auto *figures = new QWidget;
    QVBoxLayout *column = makeColumn(figures, 0, kPadding);
    column->addLayout(tiles);
    column->addLayout(m_patterns);
    column->addLayout(charts);
    return figures;
}

void InsightsPage::showEvent(QShowEvent * /*event*/)
{
    follow();
}

void InsightsPage::follow()
{
    if (!isVisible() || !m_store.state() || !m_store.state()->workflow)
        return;
    m_counting.start(
        [state = m_store.state()](const std::stop_token &) { return statsOf(state->board, *state->workflow); },
        [this](const tickets::Stats &stats) { showStats(stats); });
}

void InsightsPage::showStats(const tickets::Stats &stats)
{
    const bool isEmpty = stats.closed == 0 && stats.stages.isEmpty();
    m_empty->setVisible(isEmpty);
    m_figures->setVisible(!isEmpty);
    showTiles(stats);
    showCharts(stats);
    showPatterns(stats.patterns);
}

void InsightsPage::showTiles(const tickets::Stats &stats)
{
    using enum tickets::Stage;
    const int open = std::accumulate(stats.stages.begin(), stats.stages.end(), 0) - stats.stages[Done];
    m_open->setFigure(locale().toString(open),
                      tr("%Ln escalated or in rework", nullptr, stats.stages[Escalated] + stats.stages[Rework]));
    m_closed->setFigure(locale().toString(stats.closed),
                        tr("%Ln this week", nullptr, stats.closedByWeek[tickets::mondayOf(QDate::currentDate())]));
    m_escalated->setFigure(percentOf(stats.climbed),
                           tr("%L1 of %Ln built ticket(s)", nullptr, stats.climbed.total).arg(stats.climbed.count));
    m_firstPass->setFigure(
        percentOf(stats.firstPass),
        tr("%L1 of %Ln reviewed ticket(s)", nullptr, stats.firstPass.total).arg(stats.firstPass.count));
}

void InsightsPage::showCharts(const tickets::Stats &stats)
{
    QList<Bar> levels;
    for (const auto [level, share] : stats.escalated.asKeyValueRange())
        levels.append({levelLabel(level), double(share.total),
                       tr("%L1 of %L2 (%3)").arg(share.count).arg(share.total).arg(percentOf(share)), colorOf(level),
                       double(share.count)});
    m_levels->setBars(levels);
    QList<Bar> stages;
    for (const tickets::Stage stage : tickets::kStages) {
        if (stage < tickets::Stage::Done)
            stages.append(
                {labelOf(stage), double(stats.stages[stage]), locale().toString(stats.stages[stage]), colorOf(stage)});
    }
    m_stages->setBars(stages);
    m_weeks->setBars(weekBars(stats.closedByWeek));
}

void InsightsPage::showPatterns(const QList<tickets::Pattern> &patterns)
{
    while (const std::unique_ptr<QLayoutItem> item{m_patterns->takeAt(0)})
        delete item->widget();
    for (const tickets::Pattern &pattern : patterns)
        m_patterns->addWidget(makePatternCard(pattern));
}

} // namespace muster::ui
