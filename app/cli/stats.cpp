#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"
#include "core/tickets/tojson.h"

namespace muster::cli {
namespace {

constexpr qsizetype kWeeksPrinted = 8;

void printStats(const tickets::Stats &stats)
{
    QList<QStringList> levels = {{Tr::tr("level"), Tr::tr("tickets"), Tr::tr("escalated"), Tr::tr("rate")}};
    for (const auto [level, share] : stats.escalated.asKeyValueRange())
        levels.append({nameOf(level), QString::number(share.total), QString::number(share.count), percentOf(share)});
    printLine(tableText(levels));
    printLine(Tr::tr("Passed review first time: %1 of %2 (%3)")
                  .arg(stats.firstPass.count)
                  .arg(stats.firstPass.total)
                  .arg(percentOf(stats.firstPass)));
    printLine(Tr::tr("Closed: %1").arg(stats.closed));

    QList<QStringList> weeks;
    for (const auto [monday, closed] : stats.closedByWeek.asKeyValueRange())
        weeks.append({QString(), Tr::tr("week of %1").arg(monday.toString(Qt::ISODate)), QString::number(closed)});
    print(tableText(weeks.last(std::min(weeks.size(), kWeeksPrinted))));
    for (const tickets::Pattern &pattern : stats.patterns)
        printLine(u"\n%1\n  %2"_s.arg(pattern.title, pattern.advice));
}

Result<Exit> runStats(const Invocation &invocation)
{
    MUSTER_LET(workflow, tickets::Workflow::load(invocation.project));
    MUSTER_LET(board, boardOf(invocation, tickets::Reading::WithArchive));
    const tickets::Stats stats = statsOf(board, workflow);
    if (invocation.json())
        printJson(toJson(stats));
    else
        printStats(stats);
    return Fine;
}

} // namespace

Command statsCommand()
{
    return {
        .name = u"stats"_s, .help = Tr::tr("Show escalations, pass rates and the patterns in them"), .run = runStats};
}

} // namespace muster::cli
