#include "core/tickets/stats.h"

#include "core/base/tr.h"
#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {
namespace {

// Fewer cases than this are an accident, not a pattern.
constexpr int kFewestCases = 3;
constexpr int kFewestTicketsToMissARole = 5;

// The builders that had a ticket, in order. The lead has no level.
using Climb = QList<Assignee>;

Climb climbInReports(const Ticket &ticket)
{
    Climb climb;
    for (const Step &step : ticket.steps) {
        if (step.kind == ReportKind::Build)
            climb.append(step.who);
    }
    if (!climb.isEmpty() && ticket.next && ticket.next->duty == Duty::Builder)
        climb.append(ticket.next->who);
    return climb;
}

std::optional<Assignee> builderNamedIn(const QString &cell, const Workflow &workflow)
{
    const QString text = cell.section(u';', 0, 0).remove(u'`').trimmed();
    const std::optional<Assignee> member = workflow.member(text.section(u' ', 0, 0));
    const std::optional<Level> level = levelIn(Words(text));
    if (member && (!member->level || !level))
        return member;
    return level ? std::optional(Assignee{member ? member->role : QString(), level}) : std::nullopt;
}

// The escalations cell also holds failed reviews and blocks, so only "a -> b" or "a to b" is read as a climb.
Climb climbInRow(const LogRow &row, const Workflow &workflow)
{
    const QString arrow = u"->"_s;
    for (QString cell : {row.escalations, row.builtBy}) {
        Climb climb;
        for (const QString &rung : cell.replace(u'→', arrow).replace(u" to "_s, arrow).split(arrow)) {
            if (const std::optional<Assignee> builder = builderNamedIn(rung, workflow))
                climb.append(*builder);
        }
        if (climb.size() > 1 && !Words(cell).startsWith({u"none"}))
            return climb;
    }
    const std::optional<Assignee> builder = builderNamedIn(row.builtBy, workflow);
    return builder ? Climb{*builder} : Climb();
}

void countClimb(const Climb &climb, bool askedLead, Stats &stats)
{
    if (climb.isEmpty())
        return;
    // The lead ranks above every level.
    const auto rankOf = [](const Assignee &builder) {
        return builder.level ? int(*builder.level) : int(Level::Senior) + 1;
    };
    const int highest = rankOf(std::ranges::max(climb, {}, rankOf));
    for (const Level level : {Level::Junior, Level::Mid, Level::Senior}) {
        if (std::ranges::find(climb, level, &Assignee::level) != climb.end())
            stats.escalated[level].add(highest > int(level));
    }
    stats.climbed.add(highest > rankOf(climb.first()));
    stats.returned.add(askedLead || (climb.first().level && highest > int(Level::Senior)));
}

// A reviewer may have overwritten the round that failed, which the log then still tells of.
void countReviews(const Ticket *ticket, const LogRow *row, Stats &stats)
{
    bool reviewed = false;
    bool failed = false;
    for (const Step &step : ticket ? ticket->steps : QList<Step>()) {
        if (step.kind == ReportKind::Review && step.round.verdict != Verdict::Unknown) {
            reviewed = true;
            failed = failed || step.round.verdict != Verdict::Pass;
        }
    }
    if (row) {
        const Words words(row->escalations + u' ' + row->verdicts);
        const bool rowFailed = words.contains({u"reviewer fail", u"fail pass", u"second pass", u"third pass"});
        reviewed = reviewed || rowFailed || words.contains({u"reviewer pass", u"first pass"})
                   || Words(row->verdicts).is({u"pass"});
        failed = failed || rowFailed;
    }
    if (reviewed)
        stats.firstPass.add(!failed);
}

QStringList unusedRoles(const Board &board, const Workflow &workflow)
{
    QStringList unused;
    for (const Role &role : workflow.roster().projectRoles()) {
        if (role.duty == Duty::Builder || role.duty == Duty::Reviewer)
            unused.append(role.name);
    }
    for (const Ticket &ticket : board.tickets) {
        unused.removeOne(ticket.routing.role);
        unused.removeOne(ticket.next ? ticket.next->who.role : QString());
        for (const Step &step : ticket.steps)
            unused.removeOne(step.who.role);
    }
    for (const LogRow &row : board.log)
        unused.removeIf([&](const QString &name) { return row.builtBy.contains(name) || row.verdicts.contains(name); });
    return unused;
}

QList<Pattern> patternsIn(const Stats &stats, const Board &board, const Workflow &workflow)
{
    QList<Pattern> patterns;
    if (const Share junior = stats.escalated[Level::Junior]; junior.count >= kFewestCases && junior.rate() >= 0.5)
        patterns.append({u"junior-oversized"_s, Tr::tr("Junior tickets are not junior-sized"),
                         Tr::tr("%n of %1 were handed up. Start such work a level higher, or cut it into chores.",
                                nullptr, junior.count)
                             .arg(junior.total)});
    if (stats.returned.count >= kFewestCases
        && (stats.returned.rate() >= 0.25 || stats.escalated[Level::Senior].rate() >= 0.5))
        patterns.append(
            {u"specs-open"_s, Tr::tr("Specs leave too much open"),
             Tr::tr(
                 "%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.",
                 nullptr, stats.returned.count)
                 .arg(stats.returned.total)
                 .arg(workflow.lead().role)});
    for (const QString &role :
         stats.returned.total >= kFewestTicketsToMissARole ? unusedRoles(board, workflow) : QStringList())
        patterns.append({u"unused-role"_s, Tr::tr("No ticket uses %1").arg(role),
                         Tr::tr("%n ticket(s) were built without it. Retire it unless the backlog has work for it: an "
                                "idle role invites misrouting.",
                                nullptr, stats.returned.total)});
    return patterns;
}

} // namespace

Stats statsOf(const Board &board, const Workflow &workflow)
{
    Stats stats;
    stats.escalated = {{Level::Junior, {}}, {Level::Mid, {}}, {Level::Senior, {}}};
    QHash<QString, const LogRow *> rows = closingRows(board.log);
    rows.removeIf([](const auto &row) { return row.value()->kind() == LogRow::Dropped; });
    stats.closed = int(rows.size());
    for (const LogRow *row : std::as_const(rows)) {
        if (row->date.isValid())
            ++stats.closedByWeek[mondayOf(row->date)];
    }

    for (const Ticket &ticket : board.tickets) {
        ++stats.stages[ticket.stage];
        const LogRow *row = rows.take(ticket.slug.toLower());
        const Climb reported = climbInReports(ticket);
        const Climb logged = row ? climbInRow(*row, workflow) : Climb();
        const bool askedLead =
            std::ranges::any_of(ticket.steps, [](const Step &step) { return needsLead(step.round.cause); });
        countClimb(logged.size() > reported.size() ? logged : reported, askedLead, stats);
        countReviews(&ticket, row, stats);
    }
    for (const LogRow *row : std::as_const(rows)) {
        countClimb(climbInRow(*row, workflow), false, stats);
        countReviews(nullptr, row, stats);
    }
    stats.patterns = patternsIn(stats, board, workflow);
    return stats;
}

QDate mondayOf(QDate date)
{
    return date.addDays(1 - date.dayOfWeek());
}

QString percentOf(const Share &share)
{
    return share.total > 0 ? Tr::tr("%1%").arg(qRound(100 * share.rate())) : u"–"_s;
}

} // namespace muster::tickets
