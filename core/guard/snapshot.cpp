#include "core/guard/snapshot.h"

#include "core/project/changes.h"
#include "core/project/git.h"
#include "core/tickets/evidence/keptfiles.h"
#include "core/tickets/ticket.h"

#include <QDateTime>

namespace muster::guard {
namespace {

Result<QStringList> codeChangedFrom(const Checkout &checkout, const QString &commit)
{
    MUSTER_LET(paths, changedFrom(Project::at(checkout.root), commit));
    paths.removeIf([](const QString &path) {
        const QString name = ticketPartsOf(path).value(1);
        return tickets::isBookkeeping(path) && name != tickets::kSpecFile && !reportKindOf(name);
    });
    return paths;
}

} // namespace

Result<Snapshot> Snapshot::of(const Checkout &checkout)
{
    const qint64 time = QDateTime::currentMSecsSinceEpoch();
    MUSTER_LET(commit, commitNamed(checkout.root, u"HEAD"_s));
    MUSTER_LET(paths, codeChangedFrom(checkout, {}));
    MUSTER_LET(digests, tickets::digestsIn(checkout, paths));
    tickets::KeptFiles(Project::at(checkout.root)).keep(checkout, paths);
    return Snapshot{checkout.root, time, commit, digests};
}

// Paths can hold anything but a NUL.
void Snapshot::remember(Memory &memory, const QString &agent) const
{
    QStringList fields = {root, QString::number(time), commit};
    for (const auto &[path, digest] : uncommitted.asKeyValueRange())
        fields << path << QString::number(digest);
    memory.store({u"snapshot"_s, agent}, fields.join(QChar::Null));
}

std::optional<Snapshot> Snapshot::recall(Memory &memory, const QString &agent)
{
    const QStringList fields = memory.recall({u"snapshot"_s, agent}).split(QChar::Null);
    if (fields.size() < 3)
        return std::nullopt;
    Snapshot snapshot{fields[0], fields[1].toLongLong(), fields[2]};
    for (qsizetype i = 3; i + 1 < fields.size(); i += 2)
        snapshot.uncommitted.insert(fields[i], fields[i + 1].toULongLong());
    return snapshot;
}

Result<QStringList> Snapshot::pathsChangedIn(const Checkout &checkout) const
{
    MUSTER_LET(paths, codeChangedFrom(checkout, commit));
    MUSTER_LET(now, tickets::digestsIn(checkout, uncommitted.keys()));
    paths += uncommitted.keys();
    paths.removeDuplicates();
    paths.removeIf([&](const QString &path) { return now.contains(path) && now[path] == uncommitted[path]; });
    return paths;
}

Result<QList<tickets::FileChange>> Snapshot::changesTo(const Checkout &checkout, const QStringList &paths) const
{
    MUSTER_LET(committed, commit.isEmpty() ? QList<Contents>(paths.size()) : filesAt(checkout.root, commit, paths));
    MUSTER_LET(now, tickets::digestsIn(checkout, paths));
    const tickets::KeptFiles kept(Project::at(checkout.root));
    kept.keep(checkout, paths);
    QList<tickets::FileChange> changes;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        kept.keep(committed[i]);
        if (const tickets::Digest before = uncommitted.value(paths[i], tickets::contentDigest(committed[i]));
            before != now[paths[i]])
            changes.append({paths[i], before, now[paths[i]]});
    }
    return changes;
}

} // namespace muster::guard
