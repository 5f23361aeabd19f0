#include "core/guard/memory.h"

#include "core/files/read.h"
#include "core/guard/denials.h"

#include <QCryptographicHash>
#include <QDir>

namespace muster::guard {
namespace {

// As long as Claude Code keeps a session that can be resumed.
constexpr int kDaysRemembered = 30;

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(24));
}

QString fileNameFor(const QStringList &key)
{
    return u'/' + digestOf(key.join(u'\n').toUtf8());
}

} // namespace

const QString &Memory::folder()
{
    if (m_folder.isEmpty()) {
        const Result<QString> state = guardStateDir(m_root);
        if (state)
            m_folder = *state + u"/sessions"_s + fileNameFor({m_session});
        else
            m_failure = state.error().message;
    }
    return m_folder;
}

QString Memory::recall(const QStringList &key)
{
    QFile file(folder() + fileNameFor(key));
    return !m_folder.isEmpty() && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void Memory::store(const QStringList &key, const QString &value)
{
    if (folder().isEmpty())
        return;
    // Not saveState(): waiting for the disk would cost more than the whole decision.
    QFile file(m_folder + fileNameFor(key));
    if (value.isEmpty())
        file.remove();
    else if (!QDir().mkpath(m_folder) || !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
             || file.write(value.toUtf8()) < 0)
        m_failure = u"cannot write in %1"_s.arg(m_folder);
}

void Memory::forgetOldSessions()
{
    if (folder().isEmpty())
        return;
    const QDateTime cutOff = QDateTime::currentDateTimeUtc().addDays(-kDaysRemembered);
    for (const QFileInfo &session :
         QFileInfo(m_folder).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::NoSort)) {
        if (session.lastModified() < cutOff)
            QDir(session.filePath()).removeRecursively();
    }
}

QString fingerprintOf(const QString &path)
{
    const Result<QByteArray> bytes = readBytes(path);
    return bytes ? digestOf(*bytes) : QString();
}

} // namespace muster::guard
