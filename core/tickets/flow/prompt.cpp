#include "core/tickets/flow/prompt.h"

namespace muster::tickets {
namespace {

QString taskFor(const Ticket &ticket, Duty duty, const Assignee &who, const Workflow &workflow)
{
    const QString attempts =
        ticket.routing.attempts == 1 ? u"one attempt"_s : u"%1 attempts"_s.arg(ticket.routing.attempts);
    switch (duty) {
    case Duty::Tester:
        return u"write the failing tests and append to %1"_s.arg(reportFileOf(ReportKind::Tests));
    case Duty::Builder:
        if (ticket.stage == Stage::Escalated && ticket.verified() == false)
            return u"make the failing tests pass, in %1, and append to %2"_s.arg(attempts,
                                                                                 reportFileOf(ReportKind::Build));
        return (ticket.stage == Stage::Rework ? u"fix what the review found, in %1, and append to %2"_s
                                              : u"build it, in %1, and append to %2"_s)
            .arg(attempts, reportFileOf(ReportKind::Build));
    case Duty::Reviewer:
        return u"review build %1%2 and append to %3"_s.arg(
            QString::number(ticket.buildNumber()), ticket.isStale() ? u" again, as it is now,"_s : QString(),
            reviewFileOf(who == workflow.seat(Duty::Reviewer) ? QString() : who.role));
    case Duty::Manager:
        if (!ticket.evidence.unmergedWorktree.isEmpty()) {
            const QString committer = workflow.roster().seat(Duty::Committer);
            return u"%1commit and merge the worktree %2, then run `muster close %3`"_s.arg(
                committer.isEmpty() ? committer : u"have %1 "_s.arg(committer), ticket.evidence.unmergedWorktree,
                ticket.slug);
        }
        return (workflow.canVerify() && !ticket.verified().has_value()
                    ? u"run `muster verify %1`, then `muster close %1`"_s
                    : u"run `muster close %1`"_s)
            .arg(ticket.slug);
    default:
        return ticket.stage == Stage::Draft ? u"complete the spec"_s : u"decide how it goes on"_s;
    }
}

} // namespace

QString promptFor(const Ticket &ticket, Duty duty, const Assignee &who, const Workflow &workflow)
{
    const auto namesOf = [&](const QString &name) {
        const TicketFile *file = ticket.file(name);
        return !file || file->isHere ? QStringList{name} : file->paths;
    };
    QStringList reading = namesOf(kSpecFile);
    for (const ReportFile &file : ticket.reports) {
        if (!file.report.rounds.isEmpty() && (duty <= Duty::Tester || file.report.kind != ReportKind::Scout))
            reading += namesOf(file.name);
    }
    const std::optional<Assignee> usual = workflow.member(who.role);
    const QString model =
        who.level && usual != who ? u" (%1 level, model %2)"_s.arg(nameOf(*who.level), modelOf(*who.level)) : QString();
    return u"%1%2: in %3/, read %4; %5."_s.arg(who.role, model, ticket.folder, reading.join(u", "_s),
                                               taskFor(ticket, duty, who, workflow));
}

} // namespace muster::tickets
