#include "core/files/save.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <filesystem>

namespace muster {
namespace {

QString stagingPath(const QString &path, qint64 processId)
{
    const QFileInfo info(path);
    return u"%1/.%2.muster-%3"_s.arg(info.path(), info.fileName().left(60), QString::number(processId));
}

std::unexpected<Error> cannotWrite(const QString &path, const QString &cause)
{
    return fail(Tr::tr("cannot write %1: %2").arg(displayPath(path), cause), Error::System);
}

Result<> stage(QFile &staged, const QString &path, const QByteArray &bytes)
{
    if (!staged.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return cannotWrite(path, staged.errorString());
    if (QFileInfo::exists(path)) {
        platform::copyOwner(path, staged);
        staged.setPermissions(QFile::permissions(path));
    }
    if (staged.write(bytes) != bytes.size() || !platform::flushToDisk(staged))
        return cannotWrite(path, staged.error() == QFile::NoError ? qt_error_string() : staged.errorString());
    staged.close();
    return {};
}

} // namespace

Result<> checkReplaceable(const QString &path, const Contents &expected)
{
    MUSTER_LET(current, readIfExists(path));
    if (current != expected)
        return fail(Tr::tr("%1 changed after it was read").arg(displayPath(path)), Error::Conflict);
    // A rename would go through, and so would anything done by root, but the mode says what the owner wants.
    const QFileInfo info(path);
    if (current && !(info.isWritable() && info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup)))
        return cannotWrite(path, Tr::tr("the file is read-only"));
    return {};
}

Result<> replaceFile(const QString &path, const Contents &expected, const Contents &next)
{
    const QString target = resolvePath(path);
    QFile staged(stagingPath(target, QCoreApplication::applicationPid()));
    const auto cleanUp = qScopeGuard([&] { staged.remove(); });
    if (next)
        MUSTER_TRY(stage(staged, target, *next));

    MUSTER_TRY(checkReplaceable(target, expected));
    std::error_code error;
    const std::filesystem::path destination = QFileInfo(target).filesystemFilePath();
    if (next)
        std::filesystem::rename(staged.filesystemFileName(), destination, error);
    else
        std::filesystem::remove(destination, error);
    if (error)
        return cannotWrite(target, QString::fromStdString(error.message()));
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

} // namespace muster
