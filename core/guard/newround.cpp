#include "core/guard/newround.h"

#include "core/guard/company.h"
#include "core/tickets/reader.h"
#include "core/tickets/reports/roundheading.h"

namespace muster::guard {
namespace {

QList<tickets::Round> roundsIn(const tickets::Ticket &ticket, const QString &report)
{
    const auto file = std::ranges::find(ticket.reports, report, &tickets::ReportFile::name);
    return file == ticket.reports.end() ? QList<tickets::Round>() : file->report.rounds;
}

// Empty where nothing is wrong.
QString faultOf(const tickets::Ticket &ticket, const QString &report, const NewRound &written, const Role &member)
{
    const ReportKind kind = *reportKindOf(report);
    const QList<tickets::Round> rounds = roundsIn(ticket, report);
    if (kind == ReportKind::Scout)
        return {};
    if (!rounds.isEmpty() && (written.number > 0 || rounds.last().doubt.kind >= tickets::Doubt::Hidden)
        && rounds.last().doubt.kind != tickets::Doubt::None)
        return describe(rounds.last().doubt, kind, report);
    if (written.number == 0)
        return u"what you added is no new round. Put \"%1\" above it, after a blank line, and \"Verdict:\" on the next line."_s
            .arg(tickets::headingFor(kind,
                                     kind == ReportKind::Build ? ticket.buildNumber() + 1 : int(rounds.size()) + 1,
                                     member.name, ticket.buildNumber()));
    if (const int named = rounds.last().build;
        kind == ReportKind::Review && named > 0 && ticket.buildNumber() > 0 && named != ticket.buildNumber())
        return u"your heading names build %1, but the last build is %2. Name the one that you judged."_s.arg(named).arg(
            ticket.buildNumber());
    return {};
}

} // namespace

NewRound newRoundOf(const Project &project, const tickets::Ticket &ticket, const QString &report,
                    const Assignment &assignment)
{
    const QString text = Copies(project).textOf(project.layout().ticketPath(ticket.slug, report)).value_or(QString());
    const int count = int(roundsIn(ticket, report).size());
    if (!assignment.reportsBefore.contains(ticket.slug)) {
        // The hook did not see it start, so a round is its own unless another member is known to have written it.
        const bool isTaken = std::ranges::any_of(ticket.checks, [&](const tickets::Check &check) {
            return check.event == tickets::Check::Ended && check.report == report && check.round >= count
                   && check.turn != turnOf(assignment.call);
        });
        return {!text.isEmpty() && !isTaken, isTaken ? 0 : count};
    }
    const QString before = assignment.reportsBefore[ticket.slug];
    if (fingerprintOfReport(text) == before)
        return {};
    const std::optional<QString> start = earlierPartOf(text, before);
    if (!start || reportKindOf(report) == ReportKind::Scout)
        return {true, count, !start};
    const Result<tickets::Report> earlier = tickets::parseReport(*reportKindOf(report), *start);
    // A round that had no verdict yet, as under a heading that the window wrote, is new with it.
    const bool isNew = earlier
                       && (count > earlier->rounds.size()
                           || (count > 0 && earlier->rounds.last().doubt.kind == tickets::Doubt::NoVerdict));
    return {true, isNew ? count : 0};
}

Objection objectToStop(const Role &member, const Assignment &assignment, const tickets::Workflow &workflow,
                       const Project &project, Memory &memory)
{
    const QString report = workflow.roster().reportOf(member);
    const QStringList tools = member.tools();
    if (report.isEmpty() || assignment.tickets.isEmpty()
        || !(tools.contains(u"Write") || tools.contains(u"Edit") || tools.contains(u"Bash")))
        return {};
    bool hasWritten = false;
    for (const QString &slug : assignment.tickets) {
        const tickets::Ticket ticket =
            tickets::readHistory(Copies(project, project.layout().ticketPath(slug)), slug, workflow);
        const NewRound written = newRoundOf(project, ticket, report, assignment);
        hasWritten = hasWritten || written.isTouched;
        if (written.hasLostRounds)
            return Denial{
                Rule::Report, project.layout().ticketPath(slug, report),
                u"Earlier rounds of %1 are gone or changed. They are kept in %2: put them back as they were, with your own round below them, and then stop."_s
                    .arg(project.layout().ticketPath(slug, report),
                         memory.pathOf({kReportCopy, assignment.reportsBefore[slug]}))};
        if (const QString fault = written.isTouched ? faultOf(ticket, report, written, member) : QString();
            !fault.isEmpty())
            return Denial{
                Rule::Report, project.layout().ticketPath(slug, report),
                u"Muster cannot read your report in %1/: %2 Mend your own round, keep the earlier ones, and then stop. If the work is not fit as it stands, the verdict says so."_s
                    .arg(ticket.folder, fault)};
    }
    const QString path = project.layout().ticketPath(assignment.tickets[0], report);
    if (hasWritten || !assignment.owesReport)
        return {};
    return Denial{
        Rule::Report, path,
        u"You have not written your report. Append it to %1, also if you were blocked, and then stop."_s.arg(path)};
}

} // namespace muster::guard
