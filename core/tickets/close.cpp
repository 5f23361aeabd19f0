#include "core/tickets/close.h"

#include "core/base/tr.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/flow/problems.h"

namespace muster::tickets {
namespace {

QString climbOf(const Ticket &ticket)
{
    QStringList rungs;
    const Step *previous = nullptr;
    for (const Step &step : ticket.steps) {
        if (step.kind != ReportKind::Build)
            continue;
        if (step.escalated && rungs.isEmpty())
            rungs.append(labelOf(previous->who));
        if (step.escalated)
            rungs.append(labelOf(step.who));
        previous = &step;
    }
    return rungs.isEmpty() ? u"none"_s : rungs.join(u" -> "_s);
}

// "reviewer FAIL, PASS" for each reviewer; for a ticket without reviews, what its builder reported.
QStringList verdictsOf(const Ticket &ticket)
{
    const auto wordOf = [](const Step &step) {
        return step.round.verdict == Verdict::Unknown ? u"unknown"_s : verdictWord(step.kind, step.round.verdict);
    };
    QStringList verdicts;
    for (const Step *last : ticket.lastReviews()) {
        QStringList rounds;
        for (const Step &step : ticket.steps) {
            if (step.kind == ReportKind::Review && step.who.role == last->who.role)
                rounds.append(wordOf(step));
        }
        verdicts.append(last->who.role + u' ' + rounds.join(u", "_s));
    }
    if (const Step *build = ticket.lastStep(ReportKind::Build); build && verdicts.isEmpty())
        verdicts.append(build->who.role + u' ' + wordOf(*build));
    return verdicts;
}

// LogRow::verified() reads these.
QString testsOf(const Ticket &ticket)
{
    const std::optional<TestOutcome> &tests = ticket.evidence.tests;
    if (!tests || tests->passed())
        return tests ? u"verified"_s : u"not verified"_s;
    return tests->isFailure() ? u"not verified: the tests fail"_s
                              : u"not verified: the tests fail, also without its change"_s;
}

} // namespace

QString objectionToClosing(const Ticket &ticket)
{
    if (ticket.stage == Stage::Dropped)
        return Tr::tr("%1 was dropped. Reopen it first.").arg(ticket.slug);
    if (ticket.stage == Stage::Done)
        return Tr::tr("%1 is closed already (%2:%3).").arg(ticket.slug, kLogName, QString::number(ticket.logRow->line));
    if (ticket.canBeClosed())
        return {};
    return Tr::tr("%1 cannot be closed yet. %2").arg(ticket.slug, ticket.next->reason);
}

LogRow logRowFor(const Ticket &ticket, QDate today)
{
    const Step *build = ticket.lastStep(ReportKind::Build);
    QStringList verdicts = verdictsOf(ticket);
    if (ticket.isStale())
        verdicts.append(u"stale"_s);
    if (!ticket.evidence.strays.isEmpty())
        verdicts.append(u"changed files outside its scope"_s);
    if (!ticket.evidence.unmergedWorktree.isEmpty())
        verdicts.append(u"not merged yet"_s);
    verdicts.append(testsOf(ticket));
    if (!objectionToClosing(ticket).isEmpty())
        verdicts.append(u"closed on the user's word (forced)"_s);
    return {
        0, today, ticket.slug, build ? labelOf(build->who) : u"not built"_s, climbOf(ticket), verdicts.join(u"; "_s)};
}

Result<Plan> planClose(const Project &project, const Ticket &ticket, bool onUsersWord, QDate today)
{
    if (const QString objection = objectionToClosing(ticket); !objection.isEmpty() && (ticket.logRow || !onUsersWord))
        return fail(objection);
    Plan plan(project.root(), Tr::tr("Close %1").arg(ticket.slug));
    MUSTER_TRY(planLogRow(plan, project, logRowFor(ticket, today)));
    MUSTER_TRY(tickItemsOf(plan, project, ticket.slug, true));
    if (!ticket.evidence.unmergedWorktree.isEmpty())
        plan.addNotice(describeUnmerged(ticket));
    return plan;
}

} // namespace muster::tickets
