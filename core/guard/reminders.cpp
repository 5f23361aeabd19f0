#include "core/guard/reminders.h"

#include "core/claude/transcript.h"
#include "core/files/read.h"
#include "core/tickets/flow/schedule.h"

namespace muster::guard {
namespace {

constexpr qsizetype kMostTicketsListed = 8;
constexpr int kLargeContextTokens = 150'000;

QString openTicketLines(const Project &project, const tickets::Workflow &workflow)
{
    const tickets::Board board = tickets::readBoard(project, workflow, tickets::Reading::OpenTickets);
    if (board.log.isEmpty() && !board.problems.isEmpty())
        return u"The tickets cannot be listed: %1\n"_s.arg(board.problems[0]);
    const tickets::Schedule schedule = scheduleOf(board);
    QStringList lines;
    for (const tickets::Ticket *ticket : schedule.order.mid(0, kMostTicketsListed)) {
        const QString line =
            u"- %1: %2, next %3"_s.arg(ticket->slug.simplified(), nameOf(ticket->stage), labelOf(ticket->next->who));
        lines.append(
            (schedule.waits.contains(ticket->slug) ? line + u". "_s + describe(schedule.waits[ticket->slug]) : line)
            + u'\n');
    }
    if (schedule.order.size() > lines.size())
        lines.append(u"- and %1 more: `muster next` lists them\n"_s.arg(schedule.order.size() - lines.size()));
    if (lines.isEmpty())
        return u"No ticket is open.\n"_s;
    const QString where =
        project.checkouts().size() == 1
            ? QString()
            : u"`muster next SLUG` says where a ticket's files are, if another checkout has newer ones.\n"_s;
    return u"Open tickets:\n"_s + lines.join(QString()) + where;
}

} // namespace

QString startReminder(const Team &team, const Project &project)
{
    const tickets::Workflow workflow(team);
    QStringList rungs;
    for (const Role &rung : workflow.roster().ladder())
        rungs.append(rung.name);
    rungs.append(u"you"_s);
    return u"Muster: you are the %1. Route work by the rules in CLAUDE.md, and name the ticket's folder in each "
           u"prompt; "
           u"the guard then holds the agent to its role and its spec. Failures go %2.\n"_s.arg(workflow.lead().role,
                                                                                               rungs.join(u" → "_s))
           + openTicketLines(project, workflow);
}

QString roleReminder(const Role &member, const Team &team)
{
    return u"Muster: this session is `%1`, a member of the team, and not its %2. Follow your own role, and pass over "
           u"the rules for routing work "
           u"in CLAUDE.md. The guard holds you to that role, and to the ticket whose folder your prompt names.\n"_s.arg(
               member.name, team.preset().lead);
}

QString compactReminder(const QString &transcript)
{
    const int configured = qEnvironmentVariableIntValue("CLAUDE_CONTEXT_GUARD");
    const int limit = configured > 0 ? configured : kLargeContextTokens;
    const qint64 tokens = contextTokensIn(transcript);
    if (tokens <= limit)
        return {};
    return u"Context is %1k tokens (> %2k). Every turn pays for all of it: finish the step at hand, then suggest /compact to the user.\n"_s
        .arg(tokens / 1000)
        .arg(limit / 1000);
}

QString reviewReminder(const Team &team)
{
    const QString reviewer = Roster(team).seat(Duty::Reviewer);
    return u"Muster: code was edited and has not been reviewed. Have %1 review the change before it is committed or called done."_s
        .arg(reviewer.isEmpty() ? u"the user"_s : reviewer);
}

} // namespace muster::guard
