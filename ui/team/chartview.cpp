#include "ui/team/chartview.h"

#include "ui/kit/emptystate.h"
#include "ui/kit/widgets.h"
#include "ui/markdown/markdownpreview.h"
#include "ui/team/orgchart.h"

#include <QSplitter>

namespace muster::ui {
namespace {

enum ChartPage { LoadingPage, NoAgentsPage, AgentsPage, BrokenTeamPage };

} // namespace

ChartView::ChartView(OpenProject &project, QWidget *parent)
    : QStackedWidget(parent)
    , m_project(project)
    , m_chart(new OrgChart)
    , m_block(new MarkdownPreview)
    , m_tokens(makeParagraph({}, TextStyle::Heading))
    , m_tokenParts(makeParagraph({}, TextStyle::Caption))
{
    auto *empty = new EmptyState(u"team"_s, tr("No team here yet"),
                                 tr("Answer a few questions, and Muster writes the agents that this project needs."));
    connect(empty->addButton(tr("Staff this project")), &QPushButton::clicked, &project, &OpenProject::wizardRequested);

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(kGap);
    splitter->addWidget(makeScrolling(m_chart));
    splitter->addWidget(makeSidePanel());
    splitter->setCollapsible(0, false);
    splitter->setSizes({7200, 2800});

    addWidget(new QWidget);
    addWidget(empty);
    addWidget(splitter);
    addWidget(new EmptyState(u"error"_s, tr("The team file cannot be read"),
                             tr("The chart comes back once the file is put right.")));
}

QWidget *ChartView::makeSidePanel()
{
    setLook(m_block, "bare");
    m_block->setAccessibleName(tr("Team block"));
    m_block->setZoom(0.9);
    QToolButton *open = makeIconButton(u"edit"_s, tr("Open CLAUDE.md"));
    connect(open, &QToolButton::clicked, this, [this] { emit m_project.openRequested(m_blockPath, m_blockLine); });

    QHBoxLayout *heading = makeRow(nullptr);
    heading->setContentsMargins(kPadding - 4, 4, 4, 0);
    heading->addWidget(makeParagraph(tr("What Claude Code reads"), TextStyle::Caption), 1);
    heading->addWidget(open);
    QVBoxLayout *cost = makeColumn(nullptr, kPadding - 4, 2);
    cost->addWidget(m_tokens);
    cost->addWidget(m_tokenParts);

    QFrame *card = makeCard();
    QVBoxLayout *column = makeColumn(card, 2, 0);
    column->addLayout(heading);
    column->addWidget(m_block, 1);
    column->addWidget(makeDivider());
    column->addLayout(cost);
    return card;
}

void ChartView::setState(const TeamState &state)
{
    if (!state.survey.teamError.isEmpty())
        return setCurrentIndex(BrokenTeamPage);
    m_chart->setChart(chartOf(state.survey, state.problems));
    m_blockPath = state.instructionsPath;
    m_blockLine = state.blockLine;
    m_block->setMarkdown(state.teamBlock.isEmpty() && state.blockError.isEmpty()
                             ? tr("CLAUDE.md has no Team block. Staffing the project writes one.")
                             : state.teamBlock);
    m_tokens->setText(
        tr("About %Ln token(s) a turn", nullptr, state.blockTokens + state.ruleTokens + state.descriptionTokens));
    m_tokenParts->setText(tr("This block %L1, the routing rule %L2, descriptions of agents and skills %L3.")
                              .arg(state.blockTokens)
                              .arg(state.ruleTokens)
                              .arg(state.descriptionTokens));
    if (!state.blockError.isEmpty())
        m_tokenParts->setText(state.blockError);
    setLook(m_tokenParts, state.blockError.isEmpty() ? "muted" : "error");
    setCurrentIndex(m_chart->chart().groups().isEmpty() ? NoAgentsPage : AgentsPage);
}

} // namespace muster::ui
