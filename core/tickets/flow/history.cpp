#include "core/tickets/flow/history.h"

namespace muster::tickets {
namespace {

bool isFinished(const Step &build)
{
    return build.round.verdict == Verdict::Pass || build.round.verdict == Verdict::Unknown;
}

Assignee authorOfBuild(const Round &round, const Assignee &expected, const Ticket &ticket, const Workflow &workflow)
{
    if (const std::optional<Assignee> member = workflow.member(round.author))
        return {member->role, member->level && round.level ? round.level : member->level};
    if (!round.level)
        return expected;
    // Only the heading that prompts teach is sure to name a role; others have the slug in that place.
    const bool namesRole = round.author == ticket.routing.role
                           || (round.build > 0 && !round.author.isEmpty() && !round.author.startsWith(u"build")
                               && !levelOfModel(round.author));
    return {namesRole ? round.author : workflow.builderAt(*round.level).role, round.level};
}

QList<Step> buildsOf(const Ticket &ticket, const Workflow &workflow)
{
    QList<Step> builds;
    for (const ReportFile &file : ticket.reports) {
        for (const Round &round : file.report.kind == ReportKind::Build ? file.report.rounds : QList<Round>()) {
            Assignee expected{ticket.routing.role, ticket.routing.level};
            if (!builds.isEmpty()) {
                const Step &last = builds.last();
                expected = isFinished(last) || last.round.noteLine > 0 ? last.who : workflow.above(last.who);
            }
            Step build{ReportKind::Build, authorOfBuild(round, expected, ticket, workflow), round, file.name};
            build.escalated = !builds.isEmpty() && workflow.heightOf(build.who) > workflow.heightOf(builds.last().who);
            builds.append(build);
        }
    }
    return builds;
}

// "review-security.md" is the security-reviewer's; "review-2.md" is the reviewer's again.
Assignee authorOfReview(const QString &fileName, const Workflow &workflow)
{
    const QString name = reviewerOfFile(fileName).value_or(QString());
    if (name.isEmpty() || name.toInt() > 0)
        return workflow.seat(Duty::Reviewer);
    return workflow.member(name).value_or(workflow.member(name + u"-reviewer"_s).value_or(Assignee{name}));
}

// An index into `builds`, or -1 where there is none. `earlier` counts that reviewer's earlier rounds.
qsizetype judgedBuild(const Round &review, qsizetype earlier, bool isLastRound, const QList<Step> &builds)
{
    const qsizetype last = builds.size() - 1;
    if (review.build > 0) {
        // Where builders repeated a number, the first build that has it and was fit for review is meant.
        const auto numbered = [&](const Step &build) { return build.round.build == review.build; };
        if (std::ranges::count_if(builds, numbered) == 1)
            return std::ranges::find_if(builds, numbered) - builds.begin();
        if (std::ranges::none_of(builds, numbered))
            return std::min<qsizetype>(review.build - 1, last);
    }
    QList<qsizetype> judgeable;
    for (qsizetype i = 0; i <= last; ++i) {
        if (isFinished(builds[i]) || (i == last && builds[i].round.noteLine > 0))
            judgeable.append(i);
    }
    if (judgeable.isEmpty())
        return last;
    // Some reviewers overwrite their file, so a final PASS may follow rounds that are gone.
    const bool finalPass = isLastRound && review.verdict == Verdict::Pass && review.build == 0;
    return finalPass ? judgeable.last() : judgeable.value(earlier, judgeable.last());
}

// Keyed by the build that they judged.
std::multimap<qsizetype, Step> reviewsOf(const Ticket &ticket, const QList<Step> &builds, const Workflow &workflow)
{
    QList<Step> reviews;
    QHash<QString, qsizetype> rounds;
    for (const ReportFile &file : ticket.reports) {
        if (file.report.kind != ReportKind::Review)
            continue;
        const Assignee owner = authorOfReview(file.name, workflow);
        for (const Round &round : file.report.rounds) {
            const auto signer = std::ranges::find(workflow.reviewers(), round.author, &Assignee::role);
            const bool shared = owner == workflow.seat(Duty::Reviewer) && signer != workflow.reviewers().end();
            reviews.append({ReportKind::Review, shared ? *signer : owner, round, file.name});
            ++rounds[reviews.last().who.role];
        }
    }
    std::multimap<qsizetype, Step> byBuild;
    QHash<QString, qsizetype> seen;
    QHash<QString, qsizetype> latest;
    for (Step &review : reviews) {
        const QString &role = review.who.role;
        const qsizetype earlier = seen[role]++;
        latest[role] =
            std::max(latest.value(role, -1), judgedBuild(review.round, earlier, earlier + 1 == rounds[role], builds));
        review.current = latest[role] == builds.size() - 1;
        byBuild.emplace(latest[role], review);
    }
    return byBuild;
}

} // namespace

QList<Step> stepsOf(const Ticket &ticket, const Workflow &workflow)
{
    QList<Step> steps;
    for (const auto &[kind, duty] : {std::pair(ReportKind::Scout, Duty::Scout), {ReportKind::Tests, Duty::Tester}}) {
        for (const ReportFile &file : ticket.reports) {
            for (const Round &round : file.report.kind == kind ? file.report.rounds : QList<Round>())
                steps.append({kind, workflow.member(round.author).value_or(workflow.seat(duty)), round, file.name});
        }
    }
    const QList<Step> builds = buildsOf(ticket, workflow);
    qsizetype placed = 0;
    for (const auto &[judged, review] : reviewsOf(ticket, builds, workflow)) {
        while (placed <= judged)
            steps.append(builds[placed++]);
        steps.append(review);
    }
    return steps + builds.mid(placed);
}

} // namespace muster::tickets
