#pragma once

#include "core/tickets/ticket.h"

/// What BRIEF and HANDOFF packets mean for a ticket.
namespace muster::tickets {

/// Adds the packets of a spec or a build report to the ticket, which already has that file parsed. A brief names the
/// builder where the spec's Routing does not, and an escalation is a blocked build where the report has no verdict.
void takePackets(Ticket &ticket, const QString &fileName, const QString &text);

/// The fields that the packet lacks, for whoever it is sent to. Needs the ticket's `routing`.
[[nodiscard]] QStringList gapsOf(const Ticket &ticket, const records::Packet &packet);

/// The spec's latest brief, or nullptr.
[[nodiscard]] const records::Packet *briefOf(const Ticket &ticket);

/// The packet with which that build was handed up, or nullptr.
[[nodiscard]] const records::Packet *escalationOf(const Ticket &ticket, const Round &build);

} // namespace muster::tickets
