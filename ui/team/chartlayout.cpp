#include "ui/team/chartlayout.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/staffing/check/agentfile.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/roster.h"
#include "ui/kit/theme.h"

#include <QFontMetrics>

namespace muster::ui {
namespace {

constexpr int kChartGroupPadding = 10;
constexpr int kChartGroupGap = 20;
constexpr int kChartTrunk = 14; ///< The margin in which a line runs down to the lower groups.
constexpr int kChartArrowLength = 26;
constexpr int kMaxChartColumns = 5;

class CardDealer
{
public:
    CardDealer(const check::Survey &survey, const Problems &problems)
        : m_survey(survey)
    {
        // Errors come first, so the first for a file is its worst.
        for (const Problem &problem : problems | std::views::reverse)
            m_states[problem.path] = problem.severity == Problem::Error ? ChartCard::Broken : ChartCard::Warned;
    }

    /// Leaves out a member without a file unless the project has a team that counts on it.
    QList<ChartCard> deal(const QList<Role> &members)
    {
        QList<ChartCard> cards;
        for (const Role &member : members) {
            const auto named = std::ranges::find(m_survey.agents, member.name, &Agent::name);
            const Agent *agent = m_survey.activeAgent(member.name);
            if (!agent && named != m_survey.agents.end())
                agent = &*named;
            if (agent)
                cards.append(cardOf(*agent));
            else if (m_survey.team)
                cards.append({member.name, capitalized(member.summary), Tr::tr("no file"), {}, {}, ChartCard::Missing});
        }
        return cards;
    }

    QList<ChartCard> dealRest(Agent::Scope scope)
    {
        QList<ChartCard> cards;
        for (const Agent &agent : m_survey.agents) {
            if (agent.scope == scope && !agent.shadowed && !m_dealt.contains(agent.path) && !check::isNote(agent))
                cards.append(cardOf(agent));
        }
        return cards;
    }

private:
    ChartCard cardOf(const Agent &agent)
    {
        m_dealt.insert(agent.path);
        const QString &model = agent.fields().model;
        const QString tag = agent.level() ? modelOf(*agent.level()) : model.isEmpty() ? u"inherit"_s : model;
        return {agent.name().simplified(),
                roles::summaryOf(agent, m_survey.team),
                agent.loads() ? tag : Tr::tr("won't load"),
                agent.path,
                agent.level(),
                m_states.value(agent.path)};
    }

    const check::Survey &m_survey;
    QHash<QString, ChartCard::State> m_states;
    QSet<QString> m_dealt;
};

int chartLineHeight()
{
    return QFontMetrics(scaledFont(1)).height();
}

/// Places the cards in rows, and returns the group's rectangle.
QRect placeGroup(ChartGroup &group, const QPoint &topLeft, int width, int columns, int rowGap = kGap)
{
    const int cardWidth = (width - 2 * kChartGroupPadding - (columns - 1) * kGap) / columns;
    const int cardHeight = 2 * chartLineHeight() + 22;
    const QPoint origin = topLeft + QPoint(kChartGroupPadding, chartLineHeight() + 2 * kGap);
    for (int i = 0; i < group.cards.size(); ++i) {
        const QPoint offset(i % columns * (cardWidth + kGap), i / columns * (cardHeight + rowGap));
        group.cards[i].rect = QRect(origin + offset, QSize(cardWidth, cardHeight));
    }
    group.rect = QRect(topLeft, QPoint(topLeft.x() + width - 1, group.cards.last().rect.bottom() + kChartGroupPadding));
    return group.rect;
}

void placeLadder(Chart &chart, const QPoint &topLeft, int width)
{
    placeGroup(chart.ladder, topLeft, width, 1, kChartArrowLength);
    for (const ChartCard &rung : std::as_const(chart.ladder.cards)) {
        const QPoint start(rung.rect.center().x(), rung.rect.top() - 3);
        // The highest rung escalates to the lead, along the line that the group hangs from.
        const int tip = chart.escalations.isEmpty() ? topLeft.y() + 3 : start.y() - kChartArrowLength + 6;
        chart.escalations.append({start, {start.x(), tip}});
    }
}

} // namespace

QList<const ChartGroup *> Chart::groups() const
{
    QList<const ChartGroup *> all{&ladder, &beside};
    for (const ChartGroup &group : others)
        all.append(&group);
    all.removeIf([](const ChartGroup *group) { return group->cards.isEmpty(); });
    return all;
}

Chart chartOf(const check::Survey &survey, const Problems &problems)
{
    const Roster roster(survey.team.value_or(Team()));
    QList<Role> ladder = roster.ladder();
    std::ranges::reverse(ladder);
    QList<Role> beside = roster.bench();
    beside.removeIf([&](const Role &member) { return std::ranges::count(ladder, member.name, &Role::name) > 0; });

    CardDealer dealer(survey, problems);
    Chart chart{.user = {Tr::tr("You")},
                .lead = {roster.lead(), Tr::tr("The main conversation")},
                .ladder = {ladder.size() > 1 ? Tr::tr("Ladder") : Tr::tr("Builder"), dealer.deal(ladder)},
                .beside = {ladder.size() > 1 ? Tr::tr("Beside the ladder") : Tr::tr("Bench"), dealer.deal(beside)}};
    chart.others.append({Tr::tr("Project roles"), dealer.deal(roster.projectRoles())});
    chart.others.append({survey.team ? Tr::tr("Other agents in this project") : Tr::tr("Agents in this project"),
                         dealer.dealRest(Agent::Scope::Project)});
    chart.others.append({Tr::tr("Your own agents, in every project"), dealer.dealRest(Agent::Scope::User)});
    chart.others.removeIf([](const ChartGroup &group) { return group.cards.isEmpty(); });
    return chart;
}

Chart laidOut(Chart chart, int width)
{
    const int line = chartLineHeight();
    const int narrowestColumn = 13 * line;
    const int left = kChartTrunk;
    const int columns = std::clamp((width - 2 * left) / narrowestColumn, 2, kMaxChartColumns);
    const int inner = std::clamp(width - 2 * left, 2 * 11 * line, columns * narrowestColumn * 3 / 2);
    const int middle = left + (inner - 1) / 2;

    chart.user.rect = QRect(middle - 3 * line, 1, 6 * line, line + 14);
    chart.lead.rect = QRect(middle - 6 * line, chart.user.rect.bottom() + kPadding, 12 * line, 2 * line + 20);
    chart.connectors = {QList<QPoint>{{middle, chart.user.rect.bottom()}, {middle, chart.lead.rect.top()}}};
    chart.escalations.clear();

    const int bus = chart.lead.rect.bottom() + kChartGroupGap * 3 / 4;
    const QList<QPoint> fromLead{{middle, chart.lead.rect.bottom()}, {middle, bus}};
    const int firstTop = bus + kChartGroupGap * 3 / 4;
    int top = firstTop;
    const auto hang = [&](const QRect &group) {
        if (group.top() == firstTop)
            chart.connectors.append(fromLead
                                    + QList<QPoint>{{group.center().x(), bus}, {group.center().x(), group.top()}});
        else
            chart.connectors.append(fromLead
                                    + QList<QPoint>{{1, bus}, {1, group.top() + line}, {left, group.top() + line}});
        top = std::max(top, group.bottom() + kChartGroupGap);
    };

    const bool hasLadder = !chart.ladder.cards.isEmpty();
    const bool hasBeside = !chart.beside.cards.isEmpty();
    const int ladderWidth = hasLadder ? (inner - kChartGroupGap) / columns + kChartGroupPadding / 2 : -kChartGroupGap;
    if (hasLadder)
        placeLadder(chart, {hasBeside ? left : middle - ladderWidth / 2, firstTop}, ladderWidth);
    if (hasBeside)
        placeGroup(chart.beside, {left + ladderWidth + kChartGroupGap, firstTop}, inner - ladderWidth - kChartGroupGap,
                   hasLadder ? columns - 1 : columns);
    for (ChartGroup *group : {&chart.ladder, &chart.beside}) {
        group->rect.setBottom(std::max(chart.ladder.rect.bottom(), chart.beside.rect.bottom()));
        if (!group->cards.isEmpty())
            hang(group->rect);
    }
    for (ChartGroup &group : chart.others)
        hang(placeGroup(group, {left, top}, inner, columns));
    chart.size = QSize(inner + 2 * left, top - kChartGroupGap + 2);
    return chart;
}

} // namespace muster::ui
