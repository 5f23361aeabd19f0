#include "core/guard/memory.h"

#include "core/files/read.h"
#include "core/guard/denials.h"

#include <QCryptographicHash>
#include <QDir>

namespace muster::guard {
namespace {

// As long as Claude Code keeps a session that can be resumed.
constexpr int kDaysRemembered = 30;

QString fileNameFor(const QStringList &key)
{
    return u'/' + digestOf(key.first(key.size() - 1).join(u'\n').toUtf8()) + digestOf(key.last().toUtf8());
}

QString contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

const QString &Memory::folder()
{
    if (m_folder.isEmpty()) {
        const Result<QString> state = guardStateDir(m_project);
        if (state)
            m_folder = *state + u"/sessions/"_s + digestOf(m_session.toUtf8());
        else
            m_failure = state.error().message;
    }
    return m_folder;
}

QString Memory::recall(const QStringList &key)
{
    return folder().isEmpty() ? QString() : contentsOf(m_folder + fileNameFor(key));
}

QString Memory::pathOf(const QStringList &key)
{
    return folder() + fileNameFor(key);
}

QStringList Memory::recallAll(const QStringList &group)
{
    QStringList values;
    const QString pattern = digestOf(group.join(u'\n').toUtf8()) + u'*';
    for (const QString &name : folder().isEmpty() ? QStringList() : QDir(m_folder).entryList({pattern}, QDir::Files))
        values.append(contentsOf(m_folder + u'/' + name));
    return values;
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

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(24));
}

QString fingerprintOf(const QString &path)
{
    const Result<QByteArray> bytes = readBytes(path);
    return bytes ? digestOf(*bytes) : QString();
}

} // namespace muster::guard
