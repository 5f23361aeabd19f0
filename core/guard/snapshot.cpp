#include "core/guard/snapshot.h"

#include "core/project/changes.h"
#include "core/project/git.h"
#include "core/tickets/evidence/keptfiles.h"
#include "core/tickets/ticket.h"

#include <QDateTime>
#include <QSet>

namespace muster::guard {
namespace {

Result<QStringList> codeChangedFrom(const Checkout &checkout, const QString &commit)
{
    MUSTER_LET(paths, changedFrom(Project::at(checkout.root), commit));
    paths.removeIf([&](const QString &path) {
        const QString name = checkout.layout.ticketPartsOf(path).value(1);
        return tickets::isBookkeeping(checkout.layout, path) && name != tickets::kSpecFile && !reportKindOf(name);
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

void Snapshot::forget(Memory &memory, const QString &agent)
{
    memory.store({u"snapshot"_s, agent}, {});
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

Result<> Snapshot::absorb(const Checkout &checkout, const QStringList &paths)
{
    MUSTER_LET(digests, tickets::digestsIn(checkout, paths));
    tickets::KeptFiles(Project::at(checkout.root)).keep(checkout, paths);
    uncommitted.insert(digests);
    return {};
}

Result<> Snapshot::absorbArrivals(const Checkout &checkout)
{
    if (commit.isEmpty() || headInFiles(checkout, Project::at(checkout.root).commonDir()) == commit)
        return {};
    const auto pathsFrom = [&](const QStringList &arguments) {
        const QByteArray names = runGit(checkout.root, arguments
                                                           + QStringList{u"--name-only"_s, u"--no-renames"_s,
                                                                         u"--relative"_s, u"-z"_s, u"HEAD"_s, u"--"_s})
                                     .value_or(QByteArray());
        return recordsOf(names);
    };
    const QStringList madeHere =
        pathsFrom({u"log"_s, u"--walk-reflogs"_s, u"--format="_s, u"--since=@%1"_s.arg(time / 1000),
                   u"--extended-regexp"_s, u"--grep-reflog=^(commit|revert|cherry-pick)"_s});
    QStringList arrived = pathsFrom({u"diff-tree"_s, u"-r"_s, commit});
    arrived.removeIf([&, own = QSet(madeHere.begin(), madeHere.end())](const QString &path) {
        return own.contains(path) || uncommitted.contains(path);
    });
    MUSTER_LET(contents, filesAt(checkout.root, u"HEAD"_s, arrived));
    MUSTER_LET(earlier, filesAt(checkout.root, commit, arrived));
    MUSTER_LET(now, tickets::digestsIn(checkout, arrived));
    const tickets::KeptFiles kept(Project::at(checkout.root));
    for (qsizetype i = 0; i < arrived.size(); ++i) {
        // A reset moves the branch, and may leave the file as it was.
        const Contents &base = now[arrived[i]] == tickets::contentDigest(earlier[i]) ? earlier[i] : contents[i];
        uncommitted.insert(arrived[i], tickets::contentDigest(base));
        if (now[arrived[i]] != uncommitted[arrived[i]])
            kept.keep(base);
    }
    return {};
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
