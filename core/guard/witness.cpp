#include "core/guard/witness.h"

#include "core/guard/company.h"
#include "core/guard/newround.h"
#include "core/guard/snapshot.h"
#include "core/tickets/evidence/record.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/reader.h"
#include "core/tickets/spec/specfiles.h"

namespace muster::guard {

using tickets::Check;

Witness::Witness(const Project &project, const Team &team, const Role &member, const Checkout &checkout, Memory &memory)
    : m_project(project)
    , m_member(member)
    , m_checkout(checkout)
    , m_memory(memory)
    , m_workflow(team)
    , m_report(m_workflow.roster().reportOf(member))
{}

std::optional<tickets::Ticket> Witness::openTicket(const QString &slug) const
{
    const auto row = tickets::logRowOf(m_project, slug);
    if (row && *row)
        return std::nullopt;
    tickets::Ticket ticket =
        tickets::readHistory(Copies(m_project, m_project.layout().ticketPath(slug)), slug, m_workflow);
    return ticket.files.isEmpty() ? std::nullopt : std::optional(std::move(ticket));
}

// A reviewer at home may judge the code in a builder's worktree.
Checkout Witness::checkoutFor(const tickets::Ticket &ticket) const
{
    return m_member.duty == Duty::Builder || m_member.duty == Duty::Tester ? m_checkout
                                                                           : checkoutOfCode(m_project, ticket);
}

Check Witness::checkOf(Check::Event event, const Assignment &call) const
{
    return {event, m_member.name, call.model.isEmpty() ? m_member.model() : call.model, turnOf(call.call), m_report};
}

Result<> Witness::noteStart(const Assignment &call, const QString &agent) const
{
    for (const QString &slug : m_report.isEmpty() ? QStringList() : call.tickets) {
        const std::optional<tickets::Ticket> ticket = openTicket(slug);
        if (!ticket)
            continue;
        const QString report =
            Copies(m_project).textOf(m_project.layout().ticketPath(slug, m_report)).value_or(QString());
        m_memory.store({kReportCopy, fingerprintOfReport(report)}, report);

        Check check = checkOf(Check::Started, call);
        check.round = int(std::ranges::count(ticket->steps, m_report, &tickets::Step::file)) + 1;
        const Checkout code = checkoutFor(*ticket);
        const std::optional<Snapshot> snapshot = code == m_checkout ? Snapshot::recall(m_memory, agent) : std::nullopt;
        for (const QString &path : snapshot ? snapshot->uncommitted.keys() : QStringList()) {
            if (tickets::coversAny(ticket->spec.files, path) && check.uncommitted.size() < tickets::kMostFilesInCheck)
                check.uncommitted.insert(path, snapshot->uncommitted[path]);
        }
        MUSTER_LET(observed, observe(check, m_project, *ticket, code, snapshot.has_value()));
        MUSTER_TRY(recordCheck(m_project, slug, observed));
    }
    return {};
}

Result<> Witness::noteEnd(const Assignment &assignment, const Audit &audit) const
{
    // A member without a report has an entry only where there is something to say.
    for (const QString &slug : m_report.isEmpty() && audit.changes.isEmpty() ? QStringList() : assignment.tickets) {
        const std::optional<tickets::Ticket> ticket = openTicket(slug);
        if (!ticket)
            continue;
        Check check = checkOf(Check::Ended, assignment);
        check.round = m_report.isEmpty() ? 0 : newRoundOf(m_project, *ticket, m_report, assignment).number;
        // A prompt may name further tickets only for their background.
        if (check.round > 0 || slug == assignment.tickets[0]) {
            check.changes = audit.changes;
            check.unclaimed = audit.unclaimed;
        }
        MUSTER_LET(observed, observe(check, m_project, *ticket, checkoutFor(*ticket)));
        MUSTER_TRY(recordCheck(m_project, slug, observed));
    }
    return {};
}

} // namespace muster::guard
