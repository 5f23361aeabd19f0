#include "core/tickets/flow/ladder.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/tickets/evidence/weigh.h"
#include "core/tickets/flow/briefing.h"
#include "core/tickets/flow/problems.h"
#include "core/tickets/flow/prompt.h"
#include "core/tickets/records/handoffs.h"

namespace muster::tickets {
namespace {

constexpr int kMostFailedReviews = 3;

struct Standing
{
    Stage stage;
    NextStep next;
};

bool objects(const Step *review)
{
    return review->round.verdict > Verdict::Unknown;
}

NextStep toLead(const Workflow &workflow, const QString &reason)
{
    return {Duty::Planner, workflow.lead(), {}, reason};
}

NextStep toBuilder(const Assignee &builder, const QString &reason)
{
    return {Duty::Builder, builder, {}, reason};
}

NextStep askLead(const Step &step, const Workflow &workflow)
{
    const QString reason =
        step.round.cause == Cause::Scope
            ? Tr::tr("%1 needs a file that the spec does not list. Amend the spec, then append \"## %2 note\" to %3.")
            : Tr::tr("%1 needs a decision. Amend the spec, then append \"## %2 note\" to %3.");
    return toLead(workflow, reason.arg(step.who.role, capitalized(workflow.lead().role), step.file));
}

// Above everyone who has had the ticket, so that it never returns to a level that failed.
Assignee nextRung(const Ticket &ticket, const Workflow &workflow)
{
    Assignee highest = ticket.builder();
    for (const Step &step : ticket.steps) {
        if (step.kind == ReportKind::Build && workflow.heightOf(step.who) > workflow.heightOf(highest))
            highest = step.who;
    }
    return workflow.above(highest);
}

NextStep afterFailedBuild(const Ticket &ticket, const Step &build, const Workflow &workflow)
{
    const Round &round = build.round;
    if (round.noteLine > 0 && (needsLead(round.cause) || round.verdict != Verdict::Fail))
        return toBuilder(
            build.who,
            Tr::tr("The %1 has answered what stopped %2, who can carry on.").arg(workflow.lead().role, build.who.role));
    const Assignee up = nextRung(ticket, workflow);
    if (const records::Packet *packet = escalationOf(ticket, round)) {
        if (packet->trigger == records::kIncompleteBrief) {
            Step stopped = build;
            stopped.round.cause = Cause::Decision;
            return askLead(stopped, workflow);
        }
        if (const std::optional<Assignee> named = workflow.member(packet->to);
            named && workflow.heightOf(*named) >= workflow.heightOf(up))
            return toBuilder(*named, Tr::tr("%1 has handed it up to %2.").arg(build.who.role, named->role));
    }
    if (needsLead(round.cause))
        return askLead(build, workflow);

    const Assignee senior = workflow.builderAt(Level::Senior);
    if (build.who.level == Level::Junior && round.cause == Cause::Logic
        && workflow.heightOf(senior) > workflow.heightOf(up))
        return toBuilder(senior, Tr::tr("%1 reports a logic problem, so it skips %2.").arg(build.who.role, up.role));
    const QString reason = up == workflow.lead() ? Tr::tr("%1 reports %2, and the ladder has no level above.")
                                                 : Tr::tr("%1 reports %2, so it goes one level up.");
    return toBuilder(up, reason.arg(build.who.role, verdictWord(ReportKind::Build, round.verdict)));
}

NextStep afterFailedTests(const Ticket &ticket, const Step &build, const Workflow &workflow)
{
    qint64 attempts = 0;
    for (const Step &step : ticket.steps) {
        if (step.kind == ReportKind::Build)
            attempts = step.who == build.who && (step.failedTests || &step == &build)
                           ? attempts + std::max(1, step.round.attempts)
                           : 0;
    }
    const QString failure =
        Tr::tr("%1 reports DONE, but the tests fail (`muster verify %2`).").arg(build.who.role, ticket.slug);
    if (attempts < ticket.routing.attempts)
        return toBuilder(build.who, failure + u' ' + Tr::tr("It has an attempt left."));
    return toBuilder(nextRung(ticket, workflow), failure + u' ' + Tr::tr("Its attempts are used up."));
}

// Since the lead last answered one. Reviewers who fail one build together count once.
int failedReviews(const Ticket &ticket)
{
    int count = 0;
    QStringList objectors;
    for (const Step &step : ticket.steps) {
        if (step.kind == ReportKind::Build || objectors.contains(step.who.role))
            objectors.clear();
        if (step.kind == ReportKind::Review && objects(&step) && step.who.role != records::kOwner) {
            count += objectors.isEmpty() ? 1 : 0;
            objectors.append(step.who.role);
        }
        if (step.kind == ReportKind::Review && step.round.noteLine > 0)
            count = 0;
    }
    return count;
}

NextStep afterFailedReview(const Ticket &ticket, const QList<const Step *> &objections, const Workflow &workflow)
{
    for (const Step *review : objections) {
        if (review->round.verdict == Verdict::Blocked)
            return toLead(workflow,
                          Tr::tr("%1 could not finish the review: read %2.").arg(review->who.role, review->file));
    }
    if (const int failed = failedReviews(ticket); failed >= kMostFailedReviews)
        return toLead(workflow,
                      Tr::tr("It has failed review %1 times, so the user decides how it goes on. Then append "
                             "\"## %2 note\" to %3.")
                          .arg(QString::number(failed), capitalized(workflow.lead().role), objections.first()->file));
    const auto deep =
        std::ranges::find_if(objections, [](const Step *review) { return review->round.cause != Cause::Mechanical; });
    if (deep == objections.end())
        return toBuilder(
            ticket.builder(),
            Tr::tr("%1 found mechanical faults, which the author fixes.").arg(objections.first()->who.role));
    const QString reason =
        (*deep)->round.cause == Cause::Logic
            ? Tr::tr("%1 found a logic problem, so it goes one level up.")
            : Tr::tr("%1 failed it and does not call the faults mechanical, so it goes one level up.");
    return toBuilder(nextRung(ticket, workflow), reason.arg((*deep)->who.role));
}

// The team's reviewers, and anyone else who has reviewed this ticket, less those who passed the latest build.
QList<Assignee> awaitedReviewers(const Ticket &ticket, const Workflow &workflow)
{
    QList<Assignee> awaited = ticket.routing.chore ? QList<Assignee>() : workflow.reviewers();
    for (const Step *review : ticket.lastReviews()) {
        if (review->current && review->round.verdict == Verdict::Pass && !review->isStale)
            awaited.removeOne(review->who);
        else if (!awaited.contains(review->who))
            awaited.append(review->who);
    }
    return awaited;
}

NextStep toReadUnknown(const Step &step, const Workflow &workflow)
{
    if (step.who.role == records::kOwner && step.round.doubt.kind < Doubt::Hidden)
        return {Duty::Reviewer, step.who, {}, Tr::tr("It waits for the owner's verdict.")};
    return toLead(workflow, Tr::tr("The verdict is unknown. %1").arg(describe(step.round.doubt, step.kind, step.file)));
}

NextStep toReviewers(const Ticket &ticket, const QList<Assignee> &awaited, const Workflow &workflow)
{
    QString reason = ticket.isStale()
                         ? Tr::tr("The PASS is stale, so it needs a new review. Changed since: %1.")
                               .arg(someOf(ticket.evidence.changedSincePass))
                         : Tr::tr("The build is done, and %1 has not judged it yet.").arg(awaited.first().role);
    if (ticket.isStale() && !ticket.evidence.unmergedWorktree.isEmpty())
        reason += u' ' + describeUnmerged(ticket);
    else if (ticket.verified() == false)
        reason += u' ' + Tr::tr("The tests fail, but also without its change.");
    else if (!ticket.verified() && workflow.canVerify())
        reason += u' ' + Tr::tr("Run `muster verify %1` first.").arg(ticket.slug);
    NextStep review{Duty::Reviewer, awaited.first(), {}, reason};
    for (const Assignee &further : awaited.mid(1))
        review.alongside.append({further, promptFor(ticket, Duty::Reviewer, further, workflow)});
    return review;
}

// Closing takes no judgement, so no agent is started for it.
NextStep toClose(const Ticket &ticket, bool wasReviewed, const Workflow &workflow)
{
    if (const QString strays = describeStrays(ticket); !strays.isEmpty())
        return toLead(workflow, strays);
    const QString reason = wasReviewed            ? Tr::tr("Every review passed, so it can be closed.")
                           : ticket.routing.chore ? Tr::tr("A chore has no review, so it can be closed.")
                                                  : Tr::tr("The team has no reviewer, so it can be closed.");
    return {Duty::Manager, workflow.lead(), {}, (reason + u' ' + describeUnmerged(ticket)).trimmed()};
}

Standing afterBuild(const Ticket &ticket, const Workflow &workflow)
{
    const Step *build = ticket.lastStep(ReportKind::Build);
    QList<const Step *> reviews = ticket.lastReviews();
    reviews.removeIf([](const Step *review) { return !review->current; });

    QList<const Step *> objections;
    std::ranges::copy_if(reviews, std::back_inserter(objections), objects);
    if (!objections.isEmpty())
        return {Stage::Rework, afterFailedReview(ticket, objections, workflow)};
    for (const Step *review : std::as_const(reviews)) {
        if (review->round.verdict == Verdict::Unknown)
            return {Stage::Built, toReadUnknown(*review, workflow)};
    }
    if (build && reviews.isEmpty() && build->round.verdict == Verdict::Unknown)
        return {Stage::Built, toReadUnknown(*build, workflow)};
    // A PASS lifts a build that stopped only once the lead has answered it.
    if (build && objects(build) && (reviews.isEmpty() || build->round.noteLine == 0))
        return {Stage::Escalated, afterFailedBuild(ticket, *build, workflow)};
    if (ticket.evidence.tests && ticket.evidence.tests->isFailure())
        return {Stage::Escalated,
                build ? afterFailedTests(ticket, *build, workflow) : toLead(workflow, Tr::tr("The tests fail."))};

    if (const QList<Assignee> awaited = awaitedReviewers(ticket, workflow); !awaited.isEmpty())
        return {Stage::Built, toReviewers(ticket, awaited, workflow)};
    return {reviews.isEmpty() ? Stage::Built : Stage::Approved, toClose(ticket, !reviews.isEmpty(), workflow)};
}

Standing beforeBuild(const Ticket &ticket, const Workflow &workflow)
{
    const Suggestion &routing = ticket.routing;
    const Step *tests = ticket.lastStep(ReportKind::Tests);
    if (tests && tests->round.verdict == Verdict::Unknown && tests->round.noteLine == 0)
        return {Stage::Ready, toReadUnknown(*tests, workflow)};
    if (tests && tests->round.verdict == Verdict::Pass && ticket.spec.files.isEmpty())
        return {Stage::Tested, toLead(workflow, describeGaps(ticket.spec))};
    if (tests && tests->round.verdict == Verdict::Pass)
        return {Stage::Tested, toBuilder(ticket.builder(), Tr::tr("The tests are written. %1").arg(routing.reason))};
    if (tests && tests->round.noteLine > 0)
        return {Stage::Ready,
                {Duty::Tester,
                 tests->who,
                 {},
                 Tr::tr("The %1 has answered what stopped %2, who can carry on.")
                     .arg(workflow.lead().role, tests->who.role)}};
    if (tests && needsLead(tests->round.cause))
        return {Stage::Escalated, askLead(*tests, workflow)};
    if (tests)
        return {Stage::Escalated, toBuilder(workflow.builderAt(Level::Senior),
                                            Tr::tr("%1 could not write working tests.").arg(tests->who.role))};

    if (!ticket.hasSpec)
        return {Stage::Draft, toLead(workflow, Tr::tr("It has no spec that can be read."))};
    if (!ticket.spec.missing.isEmpty())
        return {Stage::Draft, toLead(workflow, describeGaps(ticket.spec))};
    if (routing.chore || touchesOnlyDocuments(ticket.spec) || !workflow.hasTests() || !workflow.hasSeat(Duty::Tester))
        return {Stage::Ready, toBuilder(ticket.builder(), routing.reason)};
    return {Stage::Ready,
            {Duty::Tester, workflow.seat(Duty::Tester), {}, Tr::tr("The spec is complete, and tests come first.")}};
}

// A junior cannot fill a gap in its brief, so the ticket goes back to whoever wrote that.
void checkBrief(Standing &standing, const Ticket &ticket, const Workflow &workflow)
{
    if (standing.stage == Stage::Draft || ticket.routing.level != Level::Junior || !workflow.usesBriefs())
        return;
    if (const records::Packet *brief = briefOf(ticket); !brief) {
        standing.next = toLead(workflow, Tr::tr("%1 needs a BRIEF at the end of the spec.").arg(ticket.routing.role));
    } else if (const QStringList gaps = gapsOf(ticket, *brief); !gaps.isEmpty()) {
        standing = {Stage::Escalated, toLead(workflow, Tr::tr("The brief for %1 is incomplete. It lacks: %2.")
                                                           .arg(ticket.routing.role, gaps.join(u", "_s)))};
    }
}

} // namespace

void deriveStage(Ticket &ticket, const Workflow &workflow, const Project &project)
{

    // The code of a closed ticket moves on.
    if (const Result<> weighed = ticket.logRow ? Result<>() : weighEvidence(ticket, project); !weighed) {
        ticket.problems.append(weighed.error().message);
        ticket.hasUnreadableReport = true;
    }
    const QString unreadable = ticket.hasUnreadableReport ? ticket.problems.last() : hiddenPartOf(ticket);
    ticket.problems += inconsistenciesOf(ticket);
    ticket.next.reset();
    if (ticket.logRow) {
        ticket.stage = ticket.logRow->kind() == LogRow::Dropped ? Stage::Dropped : Stage::Done;
        return;
    }
    const bool built = ticket.lastStep(ReportKind::Build) || ticket.lastStep(ReportKind::Review);
    Standing standing = built ? afterBuild(ticket, workflow) : beforeBuild(ticket, workflow);
    if (!built)
        checkBrief(standing, ticket, workflow);
    // What cannot be read may be the very report that changes the answer.
    if (!unreadable.isEmpty())
        standing = {
            standing.stage == Stage::Approved ? Stage::Built : standing.stage,
            toLead(workflow, Tr::tr("A report cannot be read, so the next step is unknown. %1").arg(unreadable))};
    ticket.stage = standing.stage;
    standing.next.prompt = promptFor(ticket, standing.next.duty, standing.next.who, workflow);
    ticket.next = standing.next;
}

} // namespace muster::tickets
