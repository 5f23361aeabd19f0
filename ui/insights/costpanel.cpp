#include "ui/insights/costpanel.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/project/ticketlook.h"

#include <QHeaderView>

namespace muster::ui {
namespace {

using usage::Dimension;
using usage::dollarText;

enum CostColumn { KeyColumn, ConfiguredColumn, UsedColumn, InputColumn, OutputColumn, CacheColumn, DollarColumn };

constexpr int kCostDaysDrawn = 10;
constexpr int kCostRolesDrawn = 7;
constexpr int kCostRowsInView = 12;

/// "950", "12.3k", "4.5M".
QString tokenFigure(qint64 tokens)
{
    const QLocale locale;
    if (tokens >= 1'000'000)
        return CostPanel::tr("%1M", "millions").arg(locale.toString(double(tokens) / 1e6, 'f', 1));
    return tokens >= 1000 ? CostPanel::tr("%1k", "thousands").arg(locale.toString(double(tokens) / 1e3, 'f', 1))
                          : locale.toString(tokens);
}

QTreeWidgetItem *costItem(const usage::Row &row, Dimension dimension, const usage::Spending &spending)
{
    const QString key =
        dimension == Dimension::Day ? QLocale().toString(row.day, QLocale::ShortFormat) : row.key(dimension);
    QStringList models = row.models;
    auto *item = new QTreeWidgetItem(
        {key.isEmpty() && dimension == Dimension::Ticket ? CostPanel::tr("No ticket") : key,
         spending.configuredModels.value(row.role), models.replaceInStrings(u"claude-"_s, QString()).join(u", "_s),
         tokenFigure(row.tokens.input), tokenFigure(row.tokens.output),
         tokenFigure(row.tokens.cacheRead + row.tokens.cacheWrite),
         row.usd ? dollarText(row.usd) : CostPanel::tr("no price")});
    for (int column = InputColumn; column <= DollarColumn; ++column)
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    QString used = row.models.join(u", "_s);
    if (spending.ranOnOtherModel(row)) {
        used = CostPanel::tr("Not always the configured model: %1").arg(used);
        item->setIcon(UsedColumn, icon(u"warning"_s, &Theme::warning));
    }
    item->setToolTip(UsedColumn, plainToolTip(used));
    item->setData(UsedColumn, Qt::AccessibleTextRole, used);
    return item;
}

} // namespace

CostPanel::CostPanel(const QString &root, QWidget *parent)
    : QWidget(parent)
    , m_root(root)
    , m_period(new QComboBox)
    , m_progress(new QProgressBar)
    , m_bar(new InlineBar)
    , m_nothing(
          makeParagraph(tr("No usage in this period. Once Claude Code has worked on this project on this machine, "
                           "its tokens and their cost show here.")))
    , m_spent(new FigureTile(tr("Spent")))
    , m_estimate(new FigureTile(tr("On one model (estimate)")))
    , m_tokens(new FigureTile(tr("Tokens")))
    , m_roles(new BarChart(Qt::Horizontal))
    , m_days(new BarChart(Qt::Vertical))
    , m_dimension(new QTabBar)
    , m_table(new QTreeWidget)
    , m_source(makeParagraph({}, TextStyle::Caption))
    , m_figures(makeFigures())
{
    m_period->setAccessibleName(tr("Period"));
    m_period->addItem(tr("All transcripts"), 0);
    for (const int days : {30, 7})
        m_period->addItem(tr("Last %n day(s)", nullptr, days), days);
    m_period->addItem(tr("Today"), 1);
    connect(m_period, &QComboBox::currentIndexChanged, this, &CostPanel::read);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(80);
    m_progress->setAccessibleName(tr("Reading the transcripts"));

    QHBoxLayout *heading = makeRow(nullptr, 0, kPadding);
    heading->addWidget(makeLabel(tr("Cost"), TextStyle::Title), 1);
    heading->addWidget(m_progress);
    heading->addWidget(m_period);
    QVBoxLayout *column = makeColumn(this, 0, kPadding);
    column->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{m_bar, m_nothing, m_figures}) {
        column->addWidget(part);
        part->hide();
    }
}

QWidget *CostPanel::makeFigures()
{
    QHBoxLayout *tiles = makeRow(nullptr, 0, kPadding);
    for (FigureTile *tile : {m_spent, m_estimate, m_tokens})
        tiles->addWidget(tile, 1);
    QHBoxLayout *charts = makeRow(nullptr, 0, kPadding);
    charts->addWidget(makePanel(tr("Costliest roles"), tr("Coloured by the level of the model used."), m_roles), 2);
    charts->addWidget(makePanel(tr("Cost by day"), tr("Up to the last day of work."), m_days), 3);

    auto *figures = new QWidget;
    QVBoxLayout *column = makeColumn(figures, 0, kPadding);
    column->addLayout(tiles);
    column->addLayout(charts);
    column->addWidget(makeBreakdown());
    column->addWidget(m_source);
    return figures;
}

QWidget *CostPanel::makeBreakdown()
{
    // In the order of Dimension.
    for (const QString &title : {tr("By role"), tr("By ticket"), tr("By model"), tr("By day")})
        m_dimension->addTab(title);
    m_dimension->setExpanding(false);
    m_dimension->setAccessibleName(tr("Break the cost down"));
    connect(m_dimension, &QTabBar::currentChanged, this, &CostPanel::showBreakdown);

    setLook(m_table, "bare");
    m_table->setAccessibleName(tr("Tokens and cost"));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setHeaderLabels({{}, tr("Configured"), tr("Used"), tr("Input"), tr("Output"), tr("Cache"), tr("Cost")});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setMinimumSectionSize(5 * fontMetrics().height());
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {KeyColumn, UsedColumn})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    for (int column = InputColumn; column <= DollarColumn; ++column)
        m_table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);

    QFrame *card = makeCard();
    QVBoxLayout *column = makeColumn(card, kGap, 4);
    column->addWidget(m_dimension);
    column->addWidget(m_table);
    return card;
}

void CostPanel::showEvent(QShowEvent * /*event*/)
{
    read();
}

void CostPanel::hideEvent(QHideEvent * /*event*/)
{
    m_job.cancel();
}

void CostPanel::read()
{
    const int days = m_period->currentData().toInt();
    const QDate since = days > 0 ? QDate::currentDate().addDays(1 - days) : QDate();
    m_progress->show();
    m_job.start(
        [root = m_root, since](const std::stop_token &stop) -> Result<usage::Spending> {
            MUSTER_LET(prices, usage::Prices::load());
            return usage::readSpending(Project::at(root), prices, since, stop);
        },
        [this](const Result<usage::Spending> &spending) { display(spending); });
}

void CostPanel::display(const Result<usage::Spending> &spending)
{
    m_progress->hide();
    m_bar->hide();
    m_spending = spending ? *spending : usage::Spending();
    if (!spending)
        m_bar->showMessage(InlineBar::Problem, spending.error().message);
    else if (const QStringList caveats = m_spending.caveats(); !caveats.isEmpty())
        m_bar->showMessage(InlineBar::Warning, caveats.join(u'\n'));
    m_nothing->setVisible(spending && m_spending.rows.isEmpty());
    m_figures->setVisible(!m_spending.rows.isEmpty());
    m_source->setText(m_spending.pricesNote());
    showTiles();
    showCharts();
    showBreakdown();
}

void CostPanel::showTiles()
{
    const usage::Row total = m_spending.total();
    m_spent->setFigure(dollarText(total.usd), tr("in %Ln request(s)", nullptr, int(total.requests)));
    m_estimate->setFigure(dollarText(total.usdOnLeadModel),
                          tr("the same tokens on %1, the %2's model").arg(m_spending.leadModel, m_spending.lead));
    m_tokens->setFigure(tokenFigure(total.tokens.total()),
                        tr("%1 output, %2 read from the cache")
                            .arg(tokenFigure(total.tokens.output), tokenFigure(total.tokens.cacheRead)));
}

void CostPanel::showCharts()
{
    QList<Bar> roles;
    for (const usage::Row &row : m_spending.by({Dimension::Role}).mid(0, kCostRolesDrawn)) {
        const std::optional<Level> level = row.models.size() == 1 ? levelOfModel(row.models.first()) : std::nullopt;
        roles.append({row.role, row.usd.value_or(0), dollarText(row.usd), colorOf(level)});
    }
    m_roles->setBars(roles);

    const QList<usage::Row> worked = m_spending.by({Dimension::Day});
    QList<Bar> days;
    for (int back = kCostDaysDrawn - 1; back >= 0 && !worked.isEmpty(); --back) {
        const QDate day = worked.last().day.addDays(-back);
        const auto row = std::ranges::find(worked, day, &usage::Row::day);
        const std::optional<double> usd = row == worked.end() ? std::nullopt : row->usd;
        days.append({locale().toString(day, tr("d MMM")), usd.value_or(0), dollarText(usd)});
    }
    m_days->setBars(days);
}

void CostPanel::showBreakdown()
{
    const auto dimension = Dimension(m_dimension->currentIndex());
    m_table->clear();
    for (const usage::Row &row : m_spending.by({dimension}))
        m_table->insertTopLevelItem(dimension == Dimension::Day ? 0 : m_table->topLevelItemCount(),
                                    costItem(row, dimension, m_spending));
    m_table->headerItem()->setText(KeyColumn,
                                   QStringList{tr("Role"), tr("Ticket"), tr("Model"), tr("Day")}[int(dimension)]);
    m_table->setColumnHidden(ConfiguredColumn, dimension != Dimension::Role);
    m_table->setColumnHidden(UsedColumn, dimension == Dimension::Model);
    const int rows = std::min(m_table->topLevelItemCount(), kCostRowsInView);
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + rows * m_table->sizeHintForRow(0) + 4);
}

} // namespace muster::ui
