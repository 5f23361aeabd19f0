#include "core/tickets/flow/briefing.h"

#include <ranges>

namespace muster::tickets {
namespace {

using records::Packet;

// Most files have none, and are spared a second parse.
bool mayHoldPacket(const QString &text, Packet::Kind kind)
{
    const QStringView word = kind == Packet::Brief ? u"brief" : u"handoff";
    for (qsizetype at = text.indexOf(u"# "); at >= 0; at = text.indexOf(u"# ", at + 2)) {
        if (QStringView(text).mid(at, word.size() + 4).contains(word, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

void markBlocked(Report &report, const Packet &escalation)
{
    for (Round &round : report.rounds) {
        if (round.verdict == Verdict::Unknown && round.line <= escalation.line && escalation.line <= round.lastLine) {
            round.verdict = Verdict::Blocked;
            round.author = round.author.isEmpty() ? escalation.from : round.author;
        }
    }
}

} // namespace

void takePackets(Ticket &ticket, const QString &fileName, const QString &text)
{
    const std::optional<ReportKind> report = reportKindOf(fileName);
    const Packet::Kind wanted = report ? Packet::Escalation : Packet::Brief;
    if ((report && report != ReportKind::Build) || !mayHoldPacket(text, wanted))
        return;
    const Result<markdown::Document> document = markdown::Document::parse(text);
    for (const Packet &packet : document ? records::packetsOf(*document) : QList<Packet>()) {
        // A "Handoff" heading over prose is no packet.
        if (packet.kind != wanted || packet.fields.isEmpty())
            continue;
        ticket.packets.append(packet);
        if (report)
            markBlocked(ticket.reports.last().report, packet);
    }
    if (const Packet *brief = briefOf(ticket); brief && ticket.spec.routing.role.isEmpty())
        ticket.spec.routing.role = brief->to;
}

QStringList gapsOf(const Ticket &ticket, const Packet &packet)
{
    return packet.kind == Packet::Brief ? records::gapsFor(packet, ticket.routing.level) : packet.missing;
}

const Packet *briefOf(const Ticket &ticket)
{
    for (const Packet &packet : std::views::reverse(ticket.packets)) {
        if (packet.kind == Packet::Brief)
            return &packet;
    }
    return nullptr;
}

const Packet *escalationOf(const Ticket &ticket, const Round &build)
{
    for (const Packet &packet : std::views::reverse(ticket.packets)) {
        if (packet.kind == Packet::Escalation && build.line <= packet.line && packet.line <= build.lastLine)
            return &packet;
    }
    return nullptr;
}

} // namespace muster::tickets
