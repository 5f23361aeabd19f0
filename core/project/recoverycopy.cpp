#include "core/project/recoverycopy.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/files/save.h"
#include "core/project/checkouts.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace muster {
namespace {

// The text and its base, at up to three bytes for each byte of the file.
constexpr qint64 kMaxCopyBytes = 8 * kMaxFileBytes;

QString copiesFolder()
{
    return stateDir() + u"/unsaved"_s;
}

// The same in every checkout, so that text typed into a worktree's report is still offered once that has been merged.
QString copyPrefix(const QString &path)
{
    const QString atHome = repositoryAround(resolvePath(path)).checkouts.first().root;
    return QString::fromLatin1(QCryptographicHash::hash(atHome.toUtf8(), QCryptographicHash::Sha1).toHex());
}

// Newest first.
QFileInfoList copiesOf(const QString &prefix)
{
    return QDir(copiesFolder()).entryInfoList({prefix + u"-*.cbor"_s}, QDir::Files, QDir::Time);
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString &path)
    : m_path(path)
    , m_prefix(copyPrefix(path))
{}

std::optional<UnsavedText> RecoveryCopy::adopt()
{
    removeLeftovers(m_path);
    for (const QFileInfo &copy : copiesOf(m_prefix)) {
        if (!claim(copy.filePath()))
            continue;
        // A copy that cannot be read is left where it is, and the next is tried.
        const Result<QByteArray> bytes = readBytes(m_file, kMaxCopyBytes);
        const QCborMap stored = bytes ? QCborValue::fromCbor(*bytes).toMap() : QCborMap();
        if (stored.contains(u"text"_s))
            return UnsavedText{stored[u"base"_s].toString(), stored[u"text"_s].toString()};
        m_lock.reset();
    }
    return {};
}

Result<> RecoveryCopy::store(const UnsavedText &unsaved)
{
    if (!m_lock) {
        const QString file =
            u"%1/%2-%3.cbor"_s.arg(copiesFolder(), m_prefix, QUuid::createUuid().toString(QUuid::Id128));
        if (!QDir().mkpath(copiesFolder())
            || !QFile::setPermissions(copiesFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
            || !claim(file))
            return fail(Tr::tr("cannot write in %1; is the disk full?").arg(stateDir()), Error::System);
    }
    const QCborMap stored{{u"path"_s, m_path}, {u"base"_s, unsaved.base}, {u"text"_s, unsaved.text}};
    return saveState(m_file, stored.toCborValue().toCbor());
}

void RecoveryCopy::discard()
{
    if (m_lock)
        QFile::remove(m_file);
    m_lock.reset();
}

bool RecoveryCopy::claim(const QString &file)
{
    auto lock = std::make_unique<QLockFile>(file + u".lock"_s);
    // Stale only once its process has gone, however long that takes.
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        return false;
    m_file = file;
    m_lock = std::move(lock);
    return true;
}

bool hasRecoveryCopy(const QString &path)
{
    return !copiesOf(copyPrefix(path)).isEmpty();
}

} // namespace muster
