#include "core/tickets/records/packets.h"

#include <QRegularExpression>

namespace muster::records {
namespace {

const QString kPattern = u"Pattern to follow"_s;
const QString kRoute = u"From / To"_s;

struct Requirement
{
    QString field;
    QStringList choices = {};
};

const QList<Requirement> &requirements(Packet::Kind kind)
{
    static const QList<Requirement> brief = {
        {u"To"_s},           {u"Goal"_s},          {u"Files in scope"_s}, {kPattern}, {u"Definition of done"_s},
        {u"Out of scope"_s}, {u"Stop condition"_s}};
    static const QList<Requirement> escalation = {
        {u"Trigger"_s,
         {u"irreversibility"_s, u"blast-radius"_s, u"security-surface"_s, u"unknown-unknowns"_s, u"contract-change"_s,
          u"cost"_s, kIncompleteBrief}},
        {u"Task as given"_s},
        {u"Done so far"_s},
        {u"Files touched"_s},
        {u"Blocking question"_s},
        {u"Options considered"_s},
        {u"Reversibility"_s, {u"reversible"_s, u"reversible-with-effort"_s, u"irreversible"_s}},
        {u"Evidence"_s},
    };
    return kind == Packet::Brief ? brief : escalation;
}

// "`intern-engineer` (T0)" gives "intern-engineer".
QString firstWord(const QString &text)
{
    static const QRegularExpression word(uR"(^[\s`*_]*([A-Za-z][A-Za-z0-9-]*))"_s);
    return word.match(text).captured(1).toLower();
}

bool isMet(const Requirement &requirement, const QString &value)
{
    static const QRegularExpression placeholder(uR"(^(<[^>]*>|tbd|todo|[-?.…]*)$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    return requirement.choices.isEmpty() ? !placeholder.match(value).hasMatch()
                                         : requirement.choices.contains(firstWord(value));
}

Packet packetOf(const Entry &entry, Packet::Kind kind)
{
    static const QRegularExpression arrow(uR"(-+>|→|\s(?:to|-)\s)"_s);
    const QStringList route = entry.value(kRoute).split(arrow);
    const auto party = [&](QStringView field, int side) {
        return firstWord(entry.field(field) ? entry.value(field) : route.value(side));
    };

    Packet packet{kind,         entry.line, party(u"From", 0), party(u"To", 1), firstWord(entry.value(u"Trigger")),
                  entry.fields, {}};
    if (kind == Packet::Escalation && (packet.from.isEmpty() || packet.to.isEmpty()))
        packet.missing.append(kRoute);
    for (const Requirement &requirement : requirements(kind)) {
        if (!isMet(requirement, entry.value(requirement.field)))
            packet.missing.append(requirement.field);
    }
    return packet;
}

} // namespace

QList<Packet> packetsOf(const markdown::Document &document)
{
    QList<Packet> packets;
    for (const Entry &entry : entriesOf(document)) {
        // "Brief summary" is prose; "BRIEF for task 2" and "Brief:" are packets.
        static const QRegularExpression heading(uR"(^(?:(BRIEF|HANDOFF)\b|(?i:(brief|handoff))\s*(?:$|[:\d(])))"_s);
        if (heading.match(entry.title).hasMatch())
            packets.append(packetOf(entry, entry.title.front().toLower() == u'b' ? Packet::Brief : Packet::Escalation));
    }
    return packets;
}

QStringList gapsFor(const Packet &brief, Level level)
{
    QStringList gaps = brief.missing;
    if (level != Level::Junior)
        gaps.removeAll(kPattern);
    return gaps;
}

} // namespace muster::records
