#include "core/guard/reminders.h"

#include "core/claude/transcript.h"
#include "core/files/read.h"
#include "core/tickets/reader.h"

#include <QSet>

namespace muster::guard {
namespace {

constexpr qsizetype kMostTicketsListed = 8;
constexpr int kLargeContextTokens = 150'000;

QString openTicketLines(const Project &project, const tickets::Workflow &workflow)
{
    const Copies copies(project, kTicketsFolder);
    const Result<QString> log = copies.textOf(kLogFile);
    if (!log)
        return u"The tickets cannot be listed: %1\n"_s.arg(log.error().message);
    QSet<QString> done;
    for (const tickets::LogRow &row : tickets::parseLog(*log))
        done.insert(row.slug.toLower());
    QStringList open = tickets::ticketSlugs(project);
    open.removeIf([&](const QString &slug) { return done.contains(slug.toLower()); });
    QStringList lines;
    while (!open.isEmpty() && lines.size() < kMostTicketsListed) {
        if (const std::optional<tickets::Ticket> ticket =
                tickets::readTicketFolder(copies, open.takeFirst(), workflow, std::nullopt))
            lines.append(u"- %1: %2, next %3\n"_s.arg(ticket->slug.simplified(), nameOf(ticket->stage),
                                                      labelOf(ticket->next->who)));
    }
    if (!open.isEmpty())
        lines.append(u"- and %1 more: `muster tickets` lists them\n"_s.arg(open.size()));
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
