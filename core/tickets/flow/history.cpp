#include "core/tickets/flow/history.h"

#include <ranges>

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

    // Only the heading that prompts teach is sure to name a role; others have the slug in that place.
    const bool namesRole =
        !round.author.isEmpty()
        && (round.author == ticket.routing.role
            || (round.build > 0 && !round.author.startsWith(u"build") && !levelOfModel(round.author)));
    if (namesRole)
        return {round.author, round.level ? round.level : expected.level};
    return round.level ? Assignee{workflow.builderAt(*round.level).role, round.level} : expected;
}

// A step for each of the report's rounds, with what the checks know of it. Of two turns for one round, the later wrote
// over the earlier.
QList<Step> stepsIn(const ReportFile &file, const Ticket &ticket)
{
    QList<Step> steps;
    for (const Round &round : file.report.rounds)
        steps.append({file.report.kind, {}, round, file.name});
    for (const Turn &turn : turnsOf(ticket.checks)) {
        const Check &last = turn.last();
        if (last.report.compare(file.name, Qt::CaseInsensitive) == 0 && last.round > 0 && last.round <= steps.size()) {
            steps[last.round - 1].check = &turn.first() - ticket.checks.constData();
            steps[last.round - 1].time = last.time;
        }
    }
    return steps;
}

QList<Step> buildsOf(const Ticket &ticket, const Workflow &workflow)
{
    QList<Step> builds;
    for (const ReportFile &file : ticket.reports) {
        for (Step &build : file.report.kind == ReportKind::Build ? stepsIn(file, ticket) : QList<Step>()) {
            Assignee expected{ticket.routing.role, ticket.routing.level};
            if (!builds.isEmpty()) {
                const Step &last = builds.last();
                expected = isFinished(last) || last.round.noteLine > 0 ? last.who : workflow.above(last.who);
            }
            if (const Check *seen = build.check < 0 ? nullptr : &ticket.checks[build.check];
                seen && workflow.member(seen->role))
                expected = *workflow.member(seen->role);
            build.who = authorOfBuild(build.round, expected, ticket, workflow);
            build.escalated = !builds.isEmpty() && workflow.heightOf(build.who) > workflow.heightOf(builds.last().who);
            builds.append(build);
        }
    }
    for (const Check &check : ticket.checks) {
        if (check.event == Check::Tested && check.builds > 0 && check.builds <= builds.size())
            builds[check.builds - 1].failedTests = check.tests.isFailure();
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

// Which build each of one reviewer's rounds judged, as an index. It is -1 for a build that is not there.
class BuildMatcher
{
public:
    BuildMatcher(const QList<Step> &builds, const Ticket &ticket)
        : m_builds(builds)
        , m_ticket(ticket)
    {
        for (qsizetype i = 0; i < builds.size(); ++i) {
            m_numbers.append(builds[i].round.build > 0 ? builds[i].round.build : m_numbers.value(i - 1) + 1);
            if (isFinished(builds[i]) || (i + 1 == builds.size() && builds[i].round.noteLine > 0))
                m_judgeable.append(i);
        }
    }

    [[nodiscard]] QList<qsizetype> match(const QList<Step> &reviews) const
    {
        QList<qsizetype> judged;
        QHash<int, qsizetype> mentions;
        for (const Step &review : reviews) {
            qsizetype index =
                m_judgeable.value(judged.size(), m_judgeable.value(m_judgeable.size() - 1, m_builds.size() - 1));
            if (review.round.build > 0)
                index = named(review.round, mentions[review.round.build]++);
            if (review.check >= 0)
                index = std::min(review.round.build > 0 ? index : m_builds.size() - 1, lastBefore(review));
            judged.append(index);
        }
        // A FAIL that names no build came before the build that the next round names.
        for (qsizetype i = reviews.size() - 2; i >= 0; --i) {
            if (reviews[i].round.build == 0 && reviews[i].check < 0 && reviews[i].round.verdict != Verdict::Pass
                && reviews[i + 1].round.build > 0)
                judged[i] = std::max(judged.value(i - 1, 0), std::min(judged[i], judged[i + 1] - 1));
        }
        return judged;
    }

private:
    // Where builders repeated a number, each review that names it has judged the next of them.
    [[nodiscard]] qsizetype named(const Round &review, qsizetype earlier) const
    {
        qsizetype found = -1;
        for (qsizetype i = 0; i < m_numbers.size(); ++i) {
            if (m_numbers[i] == review.build && earlier >= 0) {
                found = i;
                earlier -= isFinished(m_builds[i]) ? 1 : 0;
            }
        }
        if (found >= 0 || review.verdict == Verdict::Pass)
            return found;
        return std::ranges::count_if(m_numbers, [&](int number) { return number < review.build; }) - 1;
    }

    [[nodiscard]] qsizetype lastBefore(const Step &review) const
    {
        const Check &start = m_ticket.checks[review.check];
        qsizetype index = std::min<qsizetype>(start.builds, m_builds.size()) - 1;
        while (index >= 0 && m_builds[index].time > start.time)
            --index;
        return index;
    }

    const QList<Step> &m_builds;
    const Ticket &m_ticket;
    QList<int> m_numbers;
    QList<qsizetype> m_judgeable;
};

// Keyed by the build that they judged.
std::multimap<qsizetype, Step> reviewsOf(const Ticket &ticket, const QList<Step> &builds, const Workflow &workflow)
{
    QStringList roles;
    QHash<QString, QList<Step>> reviews;
    for (const ReportFile &file : ticket.reports) {
        if (file.report.kind != ReportKind::Review)
            continue;
        const Assignee owner = authorOfReview(file.name, workflow);
        // One reviewer's PASS must not lift another's FAIL, also where they share a file and one is not on the team.
        QSet<QString> signers;
        for (const Round &round : file.report.rounds) {
            if (workflow.member(round.author) || round.author.endsWith(u"-reviewer")
                || round.author.endsWith(u"auditor"))
                signers.insert(round.author);
        }
        for (Step &review : stepsIn(file, ticket)) {
            const auto signer = std::ranges::find(workflow.reviewers(), review.round.author, &Assignee::role);
            const bool shared = owner == workflow.seat(Duty::Reviewer) && signer != workflow.reviewers().end();
            review.who = shared ? *signer : owner;
            if (const QString &author = review.round.author;
                signers.size() > 1 && signers.contains(author) && owner == workflow.seat(Duty::Reviewer))
                review.who = workflow.member(author).value_or(Assignee{author});
            roles.append(review.who.role);
            reviews[review.who.role].append(review);
        }
    }
    roles.removeDuplicates();
    std::multimap<qsizetype, Step> byBuild;
    const BuildMatcher matcher(builds, ticket);
    for (const QString &role : std::as_const(roles)) {
        const QList<qsizetype> judged = matcher.match(reviews[role]);
        qsizetype place = -1;
        for (qsizetype i = 0; i < judged.size(); ++i) {
            Step &review = reviews[role][i];
            // A later round stands in place of the earlier ones, but only an objection reaches beyond its build.
            place = std::max(place, judged[i]);
            review.current = (review.round.verdict == Verdict::Pass ? judged[i] : place) == builds.size() - 1;
            byBuild.emplace(place, review);
        }
    }
    return byBuild;
}

// A step without a time stays behind the one before it, and the rounds of one report keep their order.
void orderByTime(QList<Step> &steps)
{
    QList<std::pair<qint64, Step>> timed;
    QHash<QString, qint64> latestInFile;
    for (const Step &step : std::as_const(steps)) {
        qint64 &time = latestInFile[step.file];
        time = std::max(time, step.time > 0 || timed.isEmpty() ? step.time : timed.last().first);
        timed.append({time, step});
    }
    std::ranges::stable_sort(timed, {}, &std::pair<qint64, Step>::first);
    std::ranges::copy(timed | std::views::values, steps.begin());
}

} // namespace

QList<Step> stepsOf(const Ticket &ticket, const Workflow &workflow)
{
    QList<Step> steps;
    for (const auto &[kind, duty] : {std::pair(ReportKind::Scout, Duty::Scout), {ReportKind::Tests, Duty::Tester}}) {
        for (const ReportFile &file : ticket.reports) {
            for (Step &step : file.report.kind == kind ? stepsIn(file, ticket) : QList<Step>()) {
                step.who = workflow.member(step.round.author).value_or(workflow.seat(duty));
                steps.append(step);
            }
        }
    }
    const QList<Step> builds = buildsOf(ticket, workflow);
    qsizetype placed = 0;
    for (const auto &[judged, review] : reviewsOf(ticket, builds, workflow)) {
        while (placed <= judged)
            steps.append(builds[placed++]);
        steps.append(review);
    }
    steps += builds.mid(placed);
    if (!ticket.checks.isEmpty())
        orderByTime(steps);
    return steps;
}

} // namespace muster::tickets
