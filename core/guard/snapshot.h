#pragma once

#include "core/guard/memory.h"
#include "core/tickets/evidence/checks.h"

namespace muster::guard {

/// With an agent's id, the key in Memory of the paths that it was sent back for.
inline const QString kSentBack = u"sent back"_s;

/// A checkout at one moment: its commit, and the files that differed from that. Taking one changes nothing in git.
struct Snapshot
{
    QString root;
    qint64 time = 0;
    QString commit;
    tickets::Digests uncommitted;

    [[nodiscard]] static Result<Snapshot> of(const Checkout &checkout);
    /// The one that was taken when that agent started.
    [[nodiscard]] static std::optional<Snapshot> recall(Memory &memory, const QString &agent);
    void remember(Memory &memory, const QString &agent) const;
    static void forget(Memory &memory, const QString &agent);
    /// What stands for the agent in those, for a checkout that it only visits.
    [[nodiscard]] static QString visitOf(const QString &agent, const Checkout &checkout)
    {
        return agent + u' ' + checkout.root;
    }

    /// Takes the files as they are now for how they were, since somebody else changed them.
    [[nodiscard]] Result<> absorb(const Checkout &checkout, const QStringList &paths);
    /// Does that for what a pull, a merge or a rebase has brought. Commits that were made in the checkout stay changes.
    [[nodiscard]] Result<> absorbArrivals(const Checkout &checkout);

    /// The files whose content is different now, committed or not, without caches and what Muster itself writes.
    [[nodiscard]] Result<QStringList> pathsChangedIn(const Checkout &checkout) const;
    /// What those paths held then, and hold now.
    [[nodiscard]] Result<QList<tickets::FileChange>> changesTo(const Checkout &checkout,
                                                               const QStringList &paths) const;
};

} // namespace muster::guard
