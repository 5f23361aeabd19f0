#include "core/tickets/flow/briefing.h"

#include "core/markdown/prose.h"
#include "core/markdown/words.h"

#include <ranges>

namespace muster::tickets {
namespace {

using records::Packet;

constexpr qsizetype kLongestPacket = 64'000;

bool mayHaveHeading(QStringView text, QStringView word)
{
    constexpr qsizetype reach = 16;
    for (qsizetype at = text.indexOf(u'#'); at >= 0; at = text.indexOf(u'#', at + 1)) {
        if (Words(text.mid(at, reach + word.size())).startsWith({word}))
            return true;
    }
    return false;
}

// Only the stretch below each such heading is parsed, since a report can be very long.
QList<Packet> packetsIn(const QString &text, QStringView word)
{
    if (!mayHaveHeading(text, word))
        return {};
    QList<std::pair<int, qsizetype>> starts;
    markdown::forEachLine(text, [&](const markdown::ProseLine &line) {
        if (line.place == markdown::ProseLine::Prose && line.text.startsWith(u'#') && starts.size() < kMostRounds
            && Words(markdown::headingOf(line.text).second.left(word.size() + 4)).startsWith({word}))
            starts.append({line.number, line.text.data() - text.constData()});
    });
    QList<Packet> packets;
    for (qsizetype i = 0; i < starts.size(); ++i) {
        const auto [line, offset] = starts[i];
        const qsizetype size = starts.value(i + 1, {0, text.size()}).second - offset;
        const auto document = markdown::Document::parse(text.sliced(offset, std::min(size, kLongestPacket)));
        for (Packet packet : document ? records::packetsOf(*document) : QList<Packet>()) {
            packet.line += line - 1;
            packets.append(packet);
        }
    }
    return packets;
}

void markBlocked(Report &report, const Packet &escalation)
{
    for (Round &round : report.rounds) {
        if (round.doubt.kind == Doubt::NoVerdict && round.line <= escalation.line
            && escalation.line <= round.lastLine) {
            round.verdict = Verdict::Blocked;
            round.doubt = {};
            round.author = round.author.isEmpty() ? escalation.from : round.author;
        }
    }
}

} // namespace

void takePackets(Ticket &ticket, const QString &fileName, const QString &text)
{
    const std::optional<ReportKind> report = reportKindOf(fileName);
    const Packet::Kind wanted = report ? Packet::Escalation : Packet::Brief;
    if (report && report != ReportKind::Build)
        return;
    for (const Packet &packet : packetsIn(text, report ? u"handoff" : u"brief")) {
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
