#include "core/tickets/flow/problems.h"

#include "core/base/tr.h"
#include "core/markdown/words.h"
#include "core/tickets/flow/briefing.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kMostPathsNamed = 5;

// A row is anybody's claim, and reports can be appended to after it.
QStringList doubtsAboutClosing(const Ticket &ticket)
{
    QStringList problems;
    const QList<const Step *> reviews = ticket.lastReviews();
    const Words verdicts(ticket.logRow->verdicts);
    const bool wasForced = verdicts.contains({u"forced", u"user s word"});
    for (const Step *step : ticket.standingSteps()) {
        const bool wasOverruled =
            step->kind == ReportKind::Build
            && (std::ranges::any_of(reviews, &Step::current) || step->round.noteLine > 0
                || (wasForced && verdicts.contains({Words(verdictWord(step->kind, step->round.verdict)).text()})));
        if (step->round.verdict > Verdict::Unknown && !wasOverruled)
            problems.append(Tr::tr("It is logged as done, but the last verdict in %1 is %2.")
                                .arg(step->file, verdictWord(step->kind, step->round.verdict)));
    }
    // "junior PASS" is the builder's own word, and claims no review.
    const bool claimsPass = verdicts.contains({u"pass", u"passed", u"approved"}) && !wasForced
                            && !verdicts.startsWith({Words(ticket.logRow->builtBy).at(0)});
    const auto passes = [](const Step *review) { return review->current && review->round.verdict == Verdict::Pass; };
    if (problems.isEmpty() && claimsPass && std::ranges::none_of(reviews, passes))
        problems.append(Tr::tr("The log claims a PASS, but no review has passed its last build."));
    return problems;
}

} // namespace

QStringList inconsistenciesOf(const Ticket &ticket)
{
    QStringList problems;
    for (const Remark &remark : ticket.logRow ? QList<Remark>() : ticket.spec.problems)
        problems.append(u"%1:%2: %3"_s.arg(kSpecFile, QString::number(remark.line), remark.message));
    if (const QString &role = ticket.spec.routing.role;
        !role.isEmpty() && role != ticket.routing.role && !ticket.logRow)
        problems.append(Tr::tr("The spec's Routing names %1, who is not on the team.").arg(role));
    for (const records::Packet &packet : ticket.logRow ? QList<records::Packet>() : ticket.packets) {
        const QString message = packet.kind == records::Packet::Brief ? Tr::tr("spec.md:%1: the BRIEF lacks: %2.")
                                                                      : Tr::tr("build.md:%1: the HANDOFF lacks: %2.");
        if (const QStringList gaps = gapsOf(ticket, packet); !gaps.isEmpty())
            problems.append(message.arg(QString::number(packet.line), gaps.join(u", "_s)));
    }
    QStringList unclaimed;
    for (const Check &check : ticket.logRow ? QList<Check>() : ticket.checks)
        unclaimed += check.unclaimed;
    unclaimed.removeDuplicates();
    if (!unclaimed.isEmpty())
        problems.append(Tr::tr("Changed outside the scope, but by whom cannot be known, so nobody is blamed: %1.")
                            .arg(someOf(unclaimed)));
    problems << hiddenPartOf(ticket) << describeStrays(ticket);
    problems.removeAll(QString());
    return ticket.logRow && ticket.logRow->kind() == LogRow::Done ? problems + doubtsAboutClosing(ticket) : problems;
}

QString hiddenPartOf(const Ticket &ticket)
{
    for (const ReportFile &file : ticket.reports) {
        if (const QList<Round> &rounds = file.report.rounds;
            !rounds.isEmpty() && rounds.last().doubt.kind >= Doubt::Hidden)
            return describe(rounds.last().doubt, file.report.kind, file.name);
    }
    return {};
}

QString describeStrays(const Ticket &ticket)
{
    if (ticket.evidence.strays.isEmpty())
        return {};
    return Tr::
        tr("A member changed files outside its limits: %1. Take that change back or, for a builder's, list the file "
           "under Files and have it reviewed.")
            .arg(someOf(ticket.evidence.strays));
}

QString describeUnmerged(const Ticket &ticket)
{
    const QString &worktree = ticket.evidence.unmergedWorktree;
    return worktree.isEmpty()
               ? worktree
               : Tr::tr("Its code was built in the worktree %1, and is not merged yet: commit and merge all of it.")
                     .arg(worktree);
}

QString someOf(const QStringList &paths)
{
    return paths.mid(0, kMostPathsNamed).join(u", "_s) + (paths.size() > kMostPathsNamed ? u", …"_s : QString());
}

} // namespace muster::tickets
