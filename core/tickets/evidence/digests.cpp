#include "core/tickets/evidence/digests.h"

#include "core/base/parallel.h"
#include "core/files/paths.h"
#include "core/files/save.h"
#include "core/project/fileclass.h"
#include "core/project/git.h"
#include "core/project/listing.h"
#include "core/tickets/records/decisions.h"
#include "core/tickets/records/handoffs.h"
#include "core/tickets/spec/specfiles.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QtEndian>

namespace muster::tickets {
namespace {

using FileType = std::filesystem::file_type;

// A file that is written twice within one tick of a coarse clock keeps its stamp.
constexpr qint64 kSettlingMilliseconds = 2000;
constexpr qsizetype kFewestFilesCached = 100;

Digest digestOf(const QByteArray &bytes)
{
    return qFromBigEndian<Digest>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).constData()) | 1;
}

Digest fileDigest(const Checkout &checkout, const QString &path, const platform::FileStatus &status)
{
    if (std::error_code gone; status.isLink)
        return digestOf(
            QByteArray::fromStdString(std::filesystem::read_symlink(checkout.path(path).toStdString(), gone)));
    if (status.type != FileType::regular)
        return 0;
    const auto bytes = platform::readUpTo(checkout.path(path), std::min(status.size, kMaxFileBytes));
    return contentDigest(bytes.value_or(QByteArray())
                         + (status.size > kMaxFileBytes ? QByteArray::number(status.size) : ""));
}

// As git's index does, it keeps what each file of a large folder came to, by the file's size and times.
class FolderCache
{
public:
    using Shares = QHash<quint64, Digest>;

    FolderCache(const Checkout &checkout, const QString &entry)
    {
        if (checkout.gitDir.isEmpty())
            return;
        m_file =
            notesFolderOf(checkout) + u"/digests-1-"_s + QString::number(digestOf(checkout.path(entry).toUtf8()), 16);
        QDataStream stream(readBytes(m_file).value_or(QByteArray()));
        stream >> m_shares;
    }

    [[nodiscard]] Digest shareOf(quint64 stamp) const { return m_shares.value(stamp); }

    void keep(const Shares &shares) const
    {
        if (m_file.isEmpty() || shares.size() < kFewestFilesCached || shares == m_shares)
            return;
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << shares;
        // Without the cache, as in a sandbox, the answer is the same.
        std::ignore = QDir().mkpath(QFileInfo(m_file).path()) && saveState(m_file, bytes);
    }

private:
    QString m_file;
    Shares m_shares;
};

// `folder` is empty, or ends with a slash.
Result<Digest> folderDigest(const Checkout &checkout, const QString &entry, const QString &folder)
{
    if (!QFileInfo(checkout.path(folder)).isDir())
        return 0;
    MUSTER_LET(files, listFiles(checkout.path(folder)));
    const FolderCache cache(checkout, entry + folder);
    const qint64 settled = QDateTime::currentMSecsSinceEpoch() - kSettlingMilliseconds;
    struct Share
    {
        Result<Digest> digest = 0;
        quint64 stamp = 0; ///< 0 where it is not to be cached.
    };
    const auto shareOf = [&](std::string_view name) -> Share {
        const QString path = folder + QString::fromUtf8(name.data(), qsizetype(name.size()));
        const platform::FileStatus status = platform::statusOf(checkout.path(path));
        const quint64 stamp = qHashMulti(0, path, status.size, status.modified, status.changed);
        if (const Digest known = cache.shareOf(stamp))
            return {known, stamp};
        if (isBookkeeping(checkout.layout, path))
            return {};
        // Git lists a submodule as one name.
        if (status.type == FileType::directory && !status.isLink)
            return {folderDigest(checkout, entry, QDir::cleanPath(path) + u'/')};
        return covers(entry, path) ? Share{shareInFolder(path, fileDigest(checkout, path, status)),
                                           status.changed < settled ? stamp : 0}
                                   : Share();
    };

    Digest digest = 0;
    FolderCache::Shares settledShares;
    settledShares.reserve(files.size());
    for (const Share &share : mapInParallel(QList<std::string_view>(files.begin(), files.end()), shareOf)) {
        MUSTER_TRY(share.digest);
        digest ^= *share.digest;
        if (share.stamp != 0)
            settledShares.insert(share.stamp, *share.digest);
    }
    cache.keep(settledShares);
    return digest;
}

Result<Digest> entryDigest(const Checkout &checkout, const QString &entry)
{
    const QString stem = fixedStartOf(entry);
    const bool isPlainFolder = stem == entry && isFolderOrGlob(checkout, entry);
    const QString folder = isPlainFolder ? QDir::cleanPath(entry) + u'/' : stem.left(stem.lastIndexOf(u'/') + 1);
    // What a link leads to outside the project is not the ticket's, and may be private.
    if (!checkStaysInside(checkout.root, folder))
        return 0;
    if (isPlainFolder || stem != entry)
        return folderDigest(checkout, entry, folder);
    const platform::FileStatus status = platform::statusOf(checkout.path(entry));
    if (const QString target = status.isLink ? resolvePath(checkout.path(entry)) : QString();
        isInside(target, checkout.root))
        return fileDigest(checkout, target.sliced(checkout.root.size()), platform::statusOf(target));
    return fileDigest(checkout, entry, status);
}

} // namespace

Digest requirementsDigest(const Spec &spec)
{
    QString words;
    for (const Part part : {Part::What, Part::Files, Part::Constraints, Part::DoneMeans, Part::Tests})
        words +=
            spec.textOf(part).simplified().remove(u' ').remove(u"[x]"_s, Qt::CaseInsensitive).remove(u"[]"_s) + u'\n';
    return digestOf(words.toUtf8());
}

Digest contentDigest(const Contents &bytes)
{
    return bytes ? digestOf(QByteArray(*bytes).replace("\r\n", "\n")) : 0;
}

Digest shareInFolder(const QString &path, Digest content)
{
    return content == 0 ? 0 : digestOf(path.toUtf8() + ' ' + QByteArray::number(content, 16));
}

bool isBookkeeping(const Layout &layout, const QString &path)
{
    static const FileClass caches(u"cache"_s);
    return isInside(path, layout.ticketsFolder) || isInside(path, kWorktreesFolder) || path == kBacklogFile
           || path == records::kHandoffLog || path == records::kDecisionLog || caches.holds(path);
}

bool isFolderOrGlob(const Checkout &checkout, const QString &entry)
{
    return fixedStartOf(entry) != entry || platform::statusOf(checkout.path(entry)).type == FileType::directory;
}

Result<Digests> digestsIn(const Checkout &checkout, const QStringList &entries)
{
    const QList<Result<Digest>> found = mapInParallel(
        entries, [&](const QString &entry) { return entryDigest(checkout, entry); },
        entries.size() < kFewestFilesCached ? 1 : entries.size());
    Digests digests;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        MUSTER_TRY(found[i]);
        digests.insert(entries[i], *found[i]);
    }
    return digests;
}

Result<Digests> digestsAt(const Checkout &checkout, const QString &commit, const QStringList &paths)
{
    MUSTER_LET(files, commit.isEmpty() ? QList<Contents>(paths.size()) : filesAt(checkout.root, commit, paths));
    Digests digests;
    for (qsizetype i = 0; i < paths.size(); ++i)
        digests.insert(paths[i], contentDigest(files[i]));
    return digests;
}

} // namespace muster::tickets
