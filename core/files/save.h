#pragma once

#include "core/files/read.h"

#include <QFile>

namespace muster {

/// Replaces the file in one step, keeping its permissions; a link to it stays a link. Empty `next` removes it.
/// Fails with Error::Conflict, changing nothing, unless the disk still holds `expected`. The folder must exist.
/// Programs that write to it meanwhile wait, and cause that conflict; one that keeps it open for writing is an error,
/// since it would go on writing to a file that is gone.
[[nodiscard]] Result<> replaceFile(const QString &path, const Contents &expected, const Contents &next);

/// Writes a file that does not exist, with the folders that lead to it from `base`. Never creates `base` itself.
[[nodiscard]] Result<> createFile(const QString &base, const QString &path, const QByteArray &bytes);

/// As replaceFile(), but lines that have been appended to `expected` are no conflict: they follow `next`.
/// Returns how many bytes those were.
[[nodiscard]] Result<qint64> replaceKeepingAppends(const QString &path, const QByteArray &expected,
                                                   const QByteArray &next);

/// As replaceFile(), but writes into the file itself, which keeps its hard links. Other programs see one step;
/// a crash halfway leaves a mixture, so the caller keeps a copy of `next`.
[[nodiscard]] Result<> overwriteFile(const QString &path, const QByteArray &expected, const QByteArray &next);

/// A file that is about to be replaced. A program that has found it by name, and is then paused before it opens it,
/// can still append to it after it has lost the name. Nothing can prevent that, but it can be made good.
class OutgoingFile
{
public:
    OutgoingFile(const QString &path, qint64 size);

    /// For bytes that the new file has already.
    void skip(qint64 bytes) { m_size += bytes; }
    /// Appends to `successor` whatever has arrived since the last call.
    [[nodiscard]] Result<> forwardLateWrites(const QString &successor);

private:
    QFile m_file;
    qint64 m_size;
};

/// Replaces a file in one step, whatever it held: one of Muster's own state files, or one that the user chose.
[[nodiscard]] Result<> saveState(const QString &path, const QByteArray &bytes);

/// Whether an existing file may be written, going by its mode even where this user could ignore that.
[[nodiscard]] bool isWritable(const QString &path);

/// Fails with Error::Conflict unless the disk holds `expected`, and with Error::System if the file is read-only.
[[nodiscard]] Result<> checkReplaceable(const QString &path, const Contents &expected);

/// Removes what a process that was killed inside replaceFile() left beside `path`.
void removeLeftovers(const QString &path, qint64 processId);
/// The same for every process that has ended.
void removeLeftovers(const QString &path);

} // namespace muster
