#include "core/project/syncpoint.h"

#include "core/base/tr.h"
#include "core/files/platform.h"

#include <QCborArray>
#include <QCborMap>
#include <QFileInfo>

namespace muster {
namespace {

constexpr int kSyncPointVersion = 1;

QString notePath(const Checkout &checkout, const QString &path)
{
    return notesFolderOf(checkout) + checkout.path(path).sliced(checkout.top.size()) + u".cbor"_s;
}

// A new worktree can have the name of an old one. Git writes its "commondir" once, when it makes it.
QString identityOf(const Checkout &checkout)
{
    return checkout.isLinked
               ? u"%1@%2"_s.arg(checkout.gitDir.section(u'/', -1),
                                QString::number(platform::statusOf(checkout.gitDir + u"/commondir"_s).modified))
               : u"main"_s;
}

} // namespace

Result<SyncPoint> SyncPoint::latest(const Project &project, const QString &path)
{
    SyncPoint latest;
    qint64 highest = 0;
    for (const Checkout &checkout : project.checkouts()) {
        MUSTER_LET(bytes, readIfExists(notePath(checkout, path)));
        if (!bytes)
            continue;
        const QCborValue note = QCborValue::fromCbor(*bytes);
        if (note[u"version"_s].toInteger() != kSyncPointVersion)
            return fail(Tr::tr("%1 is damaged or from a newer Muster; update Muster or remove the file")
                            .arg(notePath(checkout, path)));
        const qint64 number = note[u"number"_s].toInteger();
        highest = std::max(highest, number);
        if (number <= latest.number || !QFileInfo::exists(checkout.path(path)))
            continue;
        latest = {number, note[u"text"_s].toString()};
        for (const auto &[identity, copy] : note[u"copies"_s].toMap())
            latest.copies.insert(identity.toString(), copy.isString() ? copy.toString() : *latest.text);
        latest.authors = note[u"authors"_s].toVariant().toStringList();
    }
    latest.number = highest;
    return latest;
}

std::optional<QString> SyncPoint::copyIn(const Checkout &checkout) const
{
    const auto found = copies.isEmpty() ? copies.end() : copies.find(identityOf(checkout));
    return found == copies.end() ? std::nullopt : std::optional(*found);
}

bool SyncPoint::isAuthor(const Checkout &checkout) const
{
    return !authors.isEmpty() && authors.contains(identityOf(checkout));
}

void SyncPoint::setCopyIn(const Checkout &checkout, const QString &copy, bool isAuthor)
{
    copies.insert(identityOf(checkout), copy);
    if (isAuthor)
        authors.append(identityOf(checkout));
}

Result<> SyncPoint::addTo(Plan &plan, const Project &project, const QString &path) const
{
    QCborMap stored;
    for (const auto &[identity, copy] : copies.asKeyValueRange())
        stored.insert(identity, copy == text ? QCborValue(nullptr) : copy);
    const QCborMap note{{u"version"_s, kSyncPointVersion},
                        {u"number"_s, number},
                        {u"text"_s, *text},
                        {u"copies"_s, stored},
                        {u"authors"_s, QCborArray::fromStringList(authors)}};
    const QString file = notePath(project.own(), path);
    MUSTER_LET(before, readIfExists(file));
    plan.addBookkeeping({file, before ? Change::Update : Change::Create, before, note.toCborValue().toCbor()});
    return {};
}

} // namespace muster
