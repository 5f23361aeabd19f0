#include "core/files/save.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/platform.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <filesystem>

namespace muster {
namespace {

constexpr std::chrono::milliseconds kWriterPatience{300};
constexpr int kAppendAttempts = 50;

QString stagingPrefix(const QString &path)
{
    const QFileInfo info(path);
    return u"%1/.%2.muster-"_s.arg(info.path(), info.fileName().left(60));
}

QString stagingPath(const QString &path, qint64 processId)
{
    return stagingPrefix(path) + QString::number(processId);
}

std::unexpected<Error> cannotWrite(const QString &path, const QString &cause)
{
    return fail(Tr::tr("cannot write %1: %2").arg(displayPath(path), cause), Error::System);
}

std::unexpected<Error> changedSinceRead(const QString &path)
{
    return fail(Tr::tr("%1 changed after it was read").arg(displayPath(path)), Error::Conflict);
}

std::unexpected<Error> stillOpen(const QString &path)
{
    return cannotWrite(path, Tr::tr("another program has it open; try again when that has finished"));
}

Result<> stage(QFile &staged, const QString &path, const QByteArray &bytes)
{
    if (!staged.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return cannotWrite(path, staged.errorString());
    platform::copyAccess(path, staged);
    if (staged.write(bytes) != bytes.size() || !platform::flushToDisk(staged))
        return cannotWrite(path, staged.error() == QFile::NoError ? qt_error_string() : staged.errorString());
    staged.close();
    return {};
}

// QDir::rename() never replaces a file, even one that appears at the last moment.
Result<> moveIn(const QString &staged, const QString &target)
{
    if (QDir().rename(staged, target))
        return {};
    return QFileInfo::exists(target) ? changedSinceRead(target) : cannotWrite(target, qt_error_string());
}

// The staging path holds a version that somebody wrote at the last moment, and that cannot have its name back.
std::unexpected<Error> setAside(const QString &staged, const QString &target)
{
    const QString kept = target + u".displaced-"_s + QString::number(QDateTime::currentMSecsSinceEpoch());
    QDir().rename(staged, kept);
    return fail(Tr::tr("%1 was written by two programs at once; the other version is in %2")
                    .arg(displayPath(target), displayPath(kept)),
                Error::System);
}

// Both of these take the old file to the staging path, and bring it back unless it is still what was expected.
Result<> moveOut(const QString &staged, const QString &target, const std::function<bool()> &isAsExpected)
{
    if (!QDir().rename(target, staged))
        return QFileInfo::exists(target) ? cannotWrite(target, qt_error_string()) : changedSinceRead(target);
    if (isAsExpected())
        return {};
    return moveIn(staged, target) ? changedSinceRead(target) : setAside(staged, target);
}

Result<> swapIn(const QString &staged, const QString &target, const std::function<bool()> &isAsExpected)
{
    std::error_code error = platform::exchangeFiles(staged, target);
    if (!error && !isAsExpected())
        return platform::exchangeFiles(staged, target) ? setAside(staged, target) : changedSinceRead(target);
    if (error == std::errc::invalid_argument)
        std::filesystem::rename(QFileInfo(staged).filesystemFilePath(), QFileInfo(target).filesystemFilePath(), error);
    if (error == std::errc::no_such_file_or_directory)
        return changedSinceRead(target);
    if (error)
        return cannotWrite(target, QString::fromStdString(error.message()));
    return {};
}

Result<> displace(const QString &staged, const QString &target, const QByteArray &expected, const Contents &next)
{
    QFile old(target);
    if (!old.open(QIODevice::ReadOnly))
        return changedSinceRead(target);
    if (!platform::holdOffWriters(old, kWriterPatience))
        return stillOpen(target);
    if (old.readAll() != expected)
        return changedSinceRead(target);
    // Asked after the old file has lost its name, when no new writer can find it.
    const auto isAsExpected = [&] {
        const Result<QByteArray> displaced = readBytes(staged);
        return displaced && *displaced == expected && !platform::isWriterWaiting(old);
    };
    if (!next)
        return moveOut(staged, target, isAsExpected);

    // If the swap is taken back, a second writer may have found the new file in between.
    OutgoingFile incoming(staged, next->size());
    const Result<> swapped = swapIn(staged, target, isAsExpected);
    platform::admitWriters(old);
    if (!swapped)
        MUSTER_TRY(incoming.forwardLateWrites(target));
    return swapped;
}

Result<> appendTo(const QString &path, const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return {};
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> checkWritable(const QString &path)
{
    return isWritable(path) ? Result<>() : cannotWrite(path, Tr::tr("the file is read-only"));
}

} // namespace

bool isWritable(const QString &path)
{
    // A rename would go through, and so would anything done by root, but the mode says what the owner wants.
    const QFileInfo info(path);
    return info.isWritable() && info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup);
}

Result<> checkReplaceable(const QString &path, const Contents &expected)
{
    MUSTER_LET(current, readIfExists(path));
    if (current != expected)
        return changedSinceRead(path);
    return current ? checkWritable(path) : Result<>();
}

Result<> replaceFile(const QString &path, const Contents &expected, const Contents &next)
{
    const QString target = resolvePath(path);
    QFile staged(stagingPath(target, QCoreApplication::applicationPid()));
    const auto cleanUp = qScopeGuard([&] { staged.remove(); });
    if (next)
        MUSTER_TRY(stage(staged, target, *next));

    MUSTER_TRY(checkReplaceable(target, expected));
    if (!expected)
        return next ? moveIn(staged.fileName(), target) : Result<>();
    return displace(staged.fileName(), target, *expected, next);
}

Result<> createFile(const QString &base, const QString &path, const QByteArray &bytes)
{
    // One at a time, since mkpath() would bring `base` back. Where one fails, so does the write, which says why.
    for (qsizetype end = base.size(); (end = path.indexOf(u'/', end + 1)) >= 0;)
        QDir().mkdir(path.first(end));
    return replaceFile(path, std::nullopt, bytes);
}

Result<qint64> replaceKeepingAppends(const QString &path, const QByteArray &expected, const QByteArray &next)
{
    if (!expected.endsWith('\n') || !next.endsWith('\n')) {
        MUSTER_TRY(replaceFile(path, expected, next));
        return 0;
    }
    const QString target = resolvePath(path);
    QFile staged(stagingPath(target, QCoreApplication::applicationPid()));
    const auto cleanUp = qScopeGuard([&] { staged.remove(); });
    MUSTER_TRY(stage(staged, target, next));

    // The slow part is done. What is left is quick enough to fit between two writes of a busy program.
    for (int attempt = 0; attempt < kAppendAttempts; ++attempt) {
        MUSTER_LET(current, readIfExists(target));
        if (!current || !current->startsWith(expected))
            break;
        MUSTER_TRY(checkWritable(target));
        const QByteArray appended = current->sliced(expected.size());
        if (!staged.resize(next.size()))
            return cannotWrite(target, staged.errorString());
        MUSTER_TRY(appendTo(staged.fileName(), appended));
        const Result<> displaced = displace(staged.fileName(), target, *current, next + appended);
        if (displaced)
            return appended.size();
        if (displaced.error().code != Error::Conflict)
            return fail(displaced.error());
    }
    return changedSinceRead(target);
}

Result<> overwriteFile(const QString &path, const QByteArray &expected, const QByteArray &next)
{
    MUSTER_TRY(checkReplaceable(path, expected));
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());
    if (!platform::holdOffWriters(file, kWriterPatience))
        return stillOpen(path);
    if (file.readAll() != expected)
        return changedSinceRead(path);

    // The end goes first, so that a full disk is met before anything old is overwritten.
    const QByteArray growth = next.mid(expected.size());
    if (file.write(growth) == growth.size() && file.seek(0) && file.write(next) == next.size()
        && file.resize(next.size()) && platform::flushToDisk(file))
        return {};

    const QString cause = file.errorString();
    if (file.resize(expected.size()) && file.seek(0))
        file.write(expected);
    return cannotWrite(path, cause);
}

OutgoingFile::OutgoingFile(const QString &path, qint64 size)
    : m_file(path)
    , m_size(size)
{
    std::ignore = m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
}

Result<> OutgoingFile::forwardLateWrites(const QString &successor)
{
    if (!m_file.isOpen())
        return {};
    // Lets a write that is under way finish.
    std::ignore = platform::holdOffWriters(m_file, kWriterPatience);
    const QByteArray late = m_file.seek(m_size) ? m_file.readAll() : QByteArray();
    platform::admitWriters(m_file);
    MUSTER_TRY(appendTo(successor, late));
    m_size += late.size();
    return {};
}

Result<> saveState(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // Flushed here because commit() in Qt 6.4 does not notice when its own flush fails.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

void removeLeftovers(const QString &path, qint64 processId)
{
    QFile::remove(stagingPath(path, processId));
}

void removeLeftovers(const QString &path)
{
    const QFileInfo prefix(stagingPrefix(resolvePath(path)));
    for (const QString &name : prefix.dir().entryList({u".*.muster-*"_s}, QDir::Files | QDir::Hidden)) {
        const int processId = name.startsWith(prefix.fileName()) ? name.mid(prefix.fileName().size()).toInt() : 0;
        if (processId > 0 && !platform::isRunning(processId))
            prefix.dir().remove(name);
    }
}

} // namespace muster
