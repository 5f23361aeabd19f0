#pragma once

#include "core/guard/caller.h"
#include "core/guard/shell/effects.h"
#include "core/tickets/evidence/checks.h"

/// Who else was at work in a checkout, and what they are known to have written.
namespace muster::guard {

void notePresence(Memory &memory, const Caller &caller, const Checkout &checkout, bool hasEnded);
/// After a call of anybody's, the main conversation's too.
void noteWrites(Memory &memory, const Caller &caller, const Effects &effects);

/// Whether the file at that absolute path is as somebody else's call left it.
[[nodiscard]] bool isAsAnotherWroteIt(Memory &memory, const Caller &caller, const QString &path);

/// Another agent. One of another session is known only from its ticket's checks.
struct Companion
{
    QString role;
    QStringList tickets;
    QString transcript;
    QStringList files; ///< Of its ticket, where `tickets` are not known.
};

/// Those who were at work in the checkout at some time since then.
[[nodiscard]] QList<Companion> companionsOf(const Caller &caller, const Checkout &checkout, qint64 since,
                                            const Project &project, Memory &memory);

/// What a check calls the turn that this call started.
[[nodiscard]] QString turnOf(const QString &call);

} // namespace muster::guard
