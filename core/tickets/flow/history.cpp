#include "core/tickets/flow/history.h"

namespace muster::tickets {
namespace {

bool isFinished(const Step &build)
{
    return build.entry.verdict == Verdict::Pass || build.entry.verdict == Verdict::Unknown;
}

Assignee authorOfBuild(const Entry &entry, const Assignee &expected, const Ticket &ticket, const Workflow &workflow)
{
    if (const std::optional<Assignee> member = workflow.member(entry.author))
        return {member->role, member->level && entry.level ? entry.level : member->level};
    if (!entry.level)
        return expected;
    // Only the heading that prompts teach is sure to name a role; others have the slug in that place.
    const bool namesRole = entry.author == ticket.routing.role
                           || (entry.build > 0 && !entry.author.isEmpty() && !entry.author.startsWith(u"build")
                               && !levelOfModel(entry.author));
    return {namesRole ? entry.author : workflow.builderAt(*entry.level).role, entry.level};
}

QList<Step> buildsOf(const Ticket &ticket, const Workflow &workflow)
{
    QList<Step> builds;
    for (const ReportFile &file : ticket.reports) {
        for (const Entry &entry : file.report.kind == ReportKind::Build ? file.report.entries : QList<Entry>()) {
            Assignee expected{ticket.routing.role, ticket.routing.level};
            if (!builds.isEmpty()) {
                const Step &last = builds.last();
                expected = isFinished(last) || last.entry.noteLine > 0 ? last.who : workflow.above(last.who);
            }
            Step build{ReportKind::Build, authorOfBuild(entry, expected, ticket, workflow), entry, file.name};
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

// An index into `builds`, or -1 where there is none. `round` counts that reviewer's earlier rounds.
qsizetype judgedBuild(const Entry &review, qsizetype round, bool isLastRound, const QList<Step> &builds)
{
    const qsizetype last = builds.size() - 1;
    if (review.build > 0) {
        // Where builders repeated a number, the first build that has it and was fit for review is meant.
        const auto numbered = [&](const Step &build) { return build.entry.build == review.build; };
        if (std::ranges::count_if(builds, numbered) == 1)
            return std::ranges::find_if(builds, numbered) - builds.begin();
        if (std::ranges::none_of(builds, numbered))
            return std::min<qsizetype>(review.build - 1, last);
    }
    QList<qsizetype> judgeable;
    for (qsizetype i = 0; i <= last; ++i) {
        if (isFinished(builds[i]) || (i == last && builds[i].entry.noteLine > 0))
            judgeable.append(i);
    }
    if (judgeable.isEmpty())
        return last;
    // Some reviewers overwrite their file, so a final PASS may follow rounds that are gone.
    const bool finalPass = isLastRound && review.verdict == Verdict::Pass && review.build == 0;
    return finalPass ? judgeable.last() : judgeable.value(round, judgeable.last());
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
        for (const Entry &entry : file.report.entries) {
            const auto signer = std::ranges::find(workflow.reviewers(), entry.author, &Assignee::role);
            const bool shared = owner == workflow.seat(Duty::Reviewer) && signer != workflow.reviewers().end();
            reviews.append({ReportKind::Review, shared ? *signer : owner, entry, file.name});
            ++rounds[reviews.last().who.role];
        }
    }
    std::multimap<qsizetype, Step> byBuild;
    QHash<QString, qsizetype> seen;
    QHash<QString, qsizetype> latest;
    for (Step &review : reviews) {
        const QString &role = review.who.role;
        const qsizetype round = seen[role]++;
        latest[role] =
            std::max(latest.value(role, -1), judgedBuild(review.entry, round, round + 1 == rounds[role], builds));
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
            for (const Entry &entry : file.report.kind == kind ? file.report.entries : QList<Entry>())
                steps.append({kind, workflow.member(entry.author).value_or(workflow.seat(duty)), entry, file.name});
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
