#pragma once

#include "core/base/result.h"

#include <QFile>
#include <QProcess>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <stop_token>
#include <system_error>

/// Every call that is particular to an operating system.
namespace muster::platform {

/// Makes a write past the file size limit fail with an error, where it would otherwise end the process.
void surviveFileSizeLimit();

/// Waits until what was written to `file` is on the disk.
[[nodiscard]] bool flushToDisk(QFile &file);

/// Gives `file` the owner, group, mode, access list and extended attributes of `original`, as far as this user may.
void copyAccess(const QString &original, QFile &file);

/// Whether the file also goes by another name.
[[nodiscard]] bool hasHardLinks(const QString &path);

/// Swaps two files in one step. Gives std::errc::invalid_argument on a file system that cannot.
[[nodiscard]] std::error_code exchangeFiles(const QString &one, const QString &other);

/// Makes every program that opens `file` for writing wait, until admitWriters() or until `file` is closed; if `file` is
/// itself open for writing, readers wait too. False if another program still has it open after `patience`.
/// Holds nobody off on a network file system, or where the file is another user's.
[[nodiscard]] bool holdOffWriters(const QFile &file, std::chrono::milliseconds patience);
[[nodiscard]] bool isWriterWaiting(const QFile &file);
void admitWriters(const QFile &file);

/// When it was made, in milliseconds since the epoch. Where the file system does not keep that, when it was last
/// written.
[[nodiscard]] qint64 birthOf(const QString &path);

struct FileStatus
{
    qint64 size = 0;
    qint64 modified = 0; ///< In milliseconds since the epoch.
    bool isLink = false; ///< The rest is then about what it leads to.
    std::filesystem::file_type type =
        std::filesystem::file_type::not_found; ///< Or else regular, directory, character or unknown.
    qint64 changed = 0; ///< When anything about it last changed. Unlike `modified`, no program can set it.
};

/// Usually one system call, where QFileInfo makes several and converts to local time. Zeros where there is no such
/// file.
[[nodiscard]] FileStatus statusOf(const QString &path);

/// Up to `count` bytes of a regular file, in half the system calls that QFile makes.
[[nodiscard]] std::expected<QByteArray, std::error_code> readUpTo(const QString &path, qint64 count);

/// Keeps others who ask for the same folder waiting, until it is destroyed or its process ends. It writes nothing, so
/// it works in a sandbox where the folder is read-only, and between processes that cannot see each other.
class FolderLock
{
public:
    explicit FolderLock(const QString &folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False if another still has it after `patience`. Holds nobody off where the file system has no such locks.
    [[nodiscard]] bool acquire(std::chrono::milliseconds patience) const;

private:
    int m_handle;
};

[[nodiscard]] bool isRunning(qint64 processId);

[[nodiscard]] bool isTerminal(std::FILE *stream);

/// Ends the process with `status` and `message` on Ctrl+C. `message` must outlive the process.
void exitOnInterrupt(int status, const char *message);

/// Has Ctrl+C, a hang-up and `kill` ask `stop` to stop, in place of ending the process. `stop` must have no callbacks.
void stopOnInterrupt(const std::stop_source &stop);

/// Starts a shell command, with nothing on its standard input. It ends, with all that it started, once `process`
/// closes its write channel, and so also when this program is killed.
void startTethered(QProcess &process, const QString &command);

} // namespace muster::platform
