#pragma once

#include "core/guard/assignment.h"
#include "core/guard/rolelimits.h"
#include "core/tickets/ticket.h"

namespace muster::guard {

/// Writes a member's start and end into its tickets' checks, with what it changed in between.
class Witness
{
public:
    Witness(const HookInput &input, const Project &project, const Team &team, const Role &member, Memory &memory);

    /// `calls` are all that may have started this agent, since Claude Code does not say which did.
    [[nodiscard]] Result<> noteStart(const QList<Assignment> &calls) const;
    [[nodiscard]] Result<> noteEnd(const Assignment &assignment, const std::optional<surfaces::SurfaceMap> &map) const;

private:
    /// Nothing for one that is closed or gone.
    [[nodiscard]] std::optional<tickets::Ticket> openTicket(const QString &slug) const;
    [[nodiscard]] Result<> record(tickets::Check check, const Assignment &call, const tickets::Ticket &ticket) const;
    [[nodiscard]] Result<QList<tickets::FileChange>>
    changesFor(const tickets::Ticket &ticket, const Assignment &assignment, const RoleLimits &limits) const;

    const HookInput &m_input;
    const Project &m_project;
    const Team &m_team;
    const Role &m_member;
    Memory &m_memory;
    tickets::Workflow m_workflow;
    QString m_report;
    Checkout m_checkout; ///< Where the agent is.
    bool m_writesCode;
};

} // namespace muster::guard
