#pragma once

#include "core/project/project.h"
#include "core/tickets/evidence/checks.h"

namespace muster::guard {

/// A checkout at one moment: its commit, and the files that differed from that. Taking one changes nothing in git.
struct Snapshot
{
    QString root;
    qint64 time = 0;
    QString commit;
    tickets::Digests uncommitted;

    [[nodiscard]] static Result<Snapshot> of(const Checkout &checkout);
    [[nodiscard]] static std::optional<Snapshot> fromText(const QString &text);
    [[nodiscard]] QString toText() const;

    /// The files whose content is different now, committed or not, without the team's records and caches.
    [[nodiscard]] Result<QStringList> pathsChangedIn(const Checkout &checkout) const;
    /// What those paths held then, and hold now.
    [[nodiscard]] Result<QList<tickets::FileChange>> changesTo(const Checkout &checkout,
                                                               const QStringList &paths) const;
};

} // namespace muster::guard
