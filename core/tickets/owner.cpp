#include "core/tickets/owner.h"

#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/tickets/evidence/record.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/reader.h"

namespace muster::tickets {
namespace {

Result<> appendOwnerReview(Plan &plan, const Project &project, const Ticket &ticket, const QString &heading,
                           const QString &body)
{
    const QString file = project.layout().ticketPath(ticket.slug, reviewFileOf(records::kOwner));
    const Copies copies(project);
    MUSTER_LET(shared, copies.textOf(file));
    MUSTER_LET(path, copies.pathToEdit(plan, file, [&](const QString &copy) { return copy == shared; }));
    MUSTER_LET(text, plan.read(path));
    const Result<QString> extended = records::withEntry(text.value_or(QString()), heading + u'\n' + body);
    return extended ? plan.write(path, *extended) : failAt(path, extended.error());
}

} // namespace

Result<Plan> planHandoff(const Project &project, records::Handoff &handoff, const QDateTime &now)
{
    MUSTER_LET(plan, records::planAddHandoff(project, handoff, now));
    if (handoff.ticket.isEmpty())
        return plan;
    MUSTER_LET(ticket, readTicket(project, handoff.ticket));
    // It names no build, since the builder may ask before writing its report.
    if (handoff.to == records::kOwner)
        MUSTER_TRY(appendOwnerReview(plan, project, ticket, u"## Review: "_s + records::kOwner,
                                     u"Verdict: awaited, in handoff %1\n"_s.arg(handoff.id())));
    return plan;
}

Result<Plan> planHandoffDone(const Project &project, int number, records::Completion completion,
                             std::optional<bool> approved, const QDateTime &now)
{
    const QString words = completion.result;
    if (approved)
        completion.result = (*approved ? u"Approved. "_s : u"Sent back. "_s) + words;
    MUSTER_LET(plan, records::planCompleteHandoff(project, number, completion, now));
    MUSTER_LET(handoffs, records::readHandoffs(project));
    const auto handoff = std::ranges::find(handoffs, number, &records::Handoff::number);
    if (handoff == handoffs.end())
        return fail(Tr::tr("%1 has just changed").arg(records::kHandoffLog), Error::Conflict);

    if (approved && handoff->to != records::kOwner)
        return fail(Tr::tr("%1 is for %2, and only the owner gives a verdict").arg(handoff->id(), handoff->to));
    if (approved == false && words.trimmed().isEmpty())
        return fail(Tr::tr("say what should change, in your own words"));
    if (handoff->to != records::kOwner || handoff->ticket.isEmpty())
        return plan;
    if (!approved)
        return fail(
            Tr::tr("the ticket %1 waits for a verdict; add --verdict pass or --verdict fail").arg(handoff->ticket));

    MUSTER_LET(ticket, readTicket(project, handoff->ticket));
    const int latest = ticket.buildNumber();
    const QString heading =
        u"## Review: "_s + records::kOwner + (latest > 0 ? u" (build %1)"_s.arg(latest) : QString());
    // "Mechanical" returns it to its author: taste is no reason to climb the ladder.
    QString body = *approved ? u"Verdict: PASS\n"_s : u"Verdict: FAIL\nCause: mechanical\n"_s;
    if (!words.trimmed().isEmpty())
        body += u"\n> %1\n"_s.arg(markdown::inlineText(words));
    MUSTER_TRY(appendOwnerReview(plan, project, ticket, heading, body));

    const QString report = reviewFileOf(records::kOwner);
    const int round = int(std::ranges::count(ticket.steps, report, &Step::file)) + 1;
    MUSTER_LET(check, observe({.event = Check::Ended, .role = records::kOwner, .report = report, .round = round},
                              project, ticket, checkoutOfCode(project, ticket)));
    MUSTER_TRY(addCheck(plan, project, ticket.slug, check));
    return plan;
}

} // namespace muster::tickets
