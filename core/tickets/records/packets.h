#pragma once

#include "core/team/catalog/role.h"
#include "core/tickets/records/entry.h"

namespace muster::records {

inline const QString kIncompleteBrief = u"incomplete-brief"_s;

/// The `## BRIEF` that sends work down, or the `## HANDOFF` that sends it up.
struct Packet
{
    enum Kind { Brief, Escalation };

    Kind kind = Brief;
    int line = 0;
    QString from; ///< Role names, without their tiers.
    QString to;
    QString trigger; ///< Why it was sent up.
    QList<Field> fields;
    /// The fields that are absent, empty, still a placeholder or not one of their allowed values.
    QStringList missing;
};

/// The packets of a spec or a report, in order.
[[nodiscard]] QList<Packet> packetsOf(const markdown::Document &document);

/// What a brief lacks for this builder. A junior needs every field; the others can do without a pattern to follow.
[[nodiscard]] QStringList gapsFor(const Packet &brief, Level level);

} // namespace muster::records
