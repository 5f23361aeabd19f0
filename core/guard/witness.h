#pragma once

#include "core/guard/audit.h"
#include "core/tickets/ticket.h"

namespace muster::guard {

/// Writes a member's start and end into its tickets' checks.
class Witness
{
public:
    /// `checkout` is where the agent is.
    Witness(const Project &project, const Team &team, const Role &member, const Checkout &checkout, Memory &memory);

    /// For a call that started `agent`, or may have.
    [[nodiscard]] Result<> noteStart(const Assignment &call, const QString &agent) const;
    [[nodiscard]] Result<> noteEnd(const Assignment &assignment, const Audit &audit) const;

private:
    /// Nothing for one that is closed or gone.
    [[nodiscard]] std::optional<tickets::Ticket> openTicket(const QString &slug) const;
    [[nodiscard]] Checkout checkoutFor(const tickets::Ticket &ticket) const;
    [[nodiscard]] tickets::Check checkOf(tickets::Check::Event event, const Assignment &call) const;

    const Project &m_project;
    const Role &m_member;
    const Checkout &m_checkout;
    Memory &m_memory;
    tickets::Workflow m_workflow;
    QString m_report;
};

} // namespace muster::guard
