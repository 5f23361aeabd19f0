#include "core/guard/reminders.h"

#include "core/claude/transcript.h"
#include "core/files/read.h"
#include "core/project/worktrees.h"
#include "core/tickets/reader.h"

#include <QSet>

namespace muster::guard {
namespace {

constexpr qsizetype kMostTicketsListed = 8;
constexpr int kLargeContextTokens = 150'000;

QString openTicketLines(const QString &root, const tickets::Workflow &workflow)
{
    QSet<QString> done;
    for (const tickets::LogRow &row : tickets::parseLog(readTextInside(root, tickets::kLogFile).value_or(QString())))
        done.insert(row.slug.toLower());
    QStringList open = tickets::ticketSlugs(root);
    open.removeIf([&](const QString &slug) { return done.contains(slug.toLower()); });
    if (open.isEmpty())
        return u"No ticket is open.\n"_s;

    QString lines = u"Open tickets:\n"_s;
    const QStringList worktrees = linkedWorktrees(root);
    for (const QString &slug : open.mid(0, kMostTicketsListed)) {
        const tickets::Ticket ticket = tickets::readTicketFolder(root, slug, workflow, std::nullopt, worktrees);
        lines += u"- %1: %2, next %3\n"_s.arg(slug.simplified(), nameOf(ticket.stage), labelOf(ticket.next->who));
    }
    if (open.size() > kMostTicketsListed)
        lines += u"- and %1 more: `muster tickets` lists them\n"_s.arg(open.size() - kMostTicketsListed);
    return lines;
}

} // namespace

QString startReminder(const Team &team, const QString &root)
{
    const tickets::Workflow workflow(team);
    QStringList rungs;
    for (const Role &rung : workflow.roster().ladder())
        rungs.append(rung.name);
    rungs.append(u"you"_s);
    return u"Muster: you are the %1. Route work by the rules in CLAUDE.md, and name the ticket's folder in each "
           u"handoff; "
           u"the guard then holds the agent to its role and its spec. Failures go %2.\n"_s.arg(workflow.lead().role,
                                                                                               rungs.join(u" → "_s))
           + openTicketLines(root, workflow);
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
