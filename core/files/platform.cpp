#include "core/files/platform.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace muster::platform {
namespace {

bool isRemote(const struct statfs &system)
{
    return system.f_type == NFS_SUPER_MAGIC || system.f_type == CIFS_SUPER_MAGIC || system.f_type == SMB2_SUPER_MAGIC;
}

} // namespace

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool flushToDisk(QFile &file)
{
    return file.flush() && ::fsync(file.handle()) == 0;
}

void copyAccess(const QString &original, QFile &file)
{
    const QByteArray path = QFile::encodeName(original);
    struct stat status = {};
    if (::stat(path.constData(), &status) != 0)
        return;
    if (::fchown(file.handle(), status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), uid_t(-1), status.st_gid);
    ::fchmod(file.handle(), status.st_mode & ALLPERMS);

    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.truncate(::listxattr(path.constData(), names.data(), names.size()));
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    for (const QByteArray &name : names.split('\0')) {
        if (const ssize_t size = ::getxattr(path.constData(), name.constData(), value.data(), value.size()); size >= 0)
            ::fsetxattr(file.handle(), name.constData(), value.constData(), size, 0);
    }
}

bool hasHardLinks(const QString &path)
{
    struct stat status = {};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 && status.st_nlink > 1;
}

std::error_code exchangeFiles(const QString &one, const QString &other)
{
    const int result = ::renameat2(AT_FDCWD, QFile::encodeName(one).constData(), AT_FDCWD,
                                   QFile::encodeName(other).constData(), RENAME_EXCHANGE);
    return {result == 0 ? 0 : errno, std::generic_category()};
}

bool holdOffWriters(const QFile &file, std::chrono::milliseconds patience)
{
    // The holder of a lease is signalled when somebody waits. The usual signal would end the process; this is ignored.
    ::fcntl(file.handle(), F_SETSIG, SIGURG);
    const QDeadlineTimer deadline(patience);
    while (::fcntl(file.handle(), F_SETLEASE, file.isWritable() ? F_WRLCK : F_RDLCK) != 0) {
        if (errno != EAGAIN)
            return true;
        // A network file system gives the same answer whenever the server has not delegated the file.
        if (struct statfs system = {}; ::fstatfs(file.handle(), &system) == 0 && isRemote(system))
            return true;
        if (deadline.hasExpired())
            return false;
        QThread::usleep(200);
    }
    return true;
}

bool isWriterWaiting(const QFile &file)
{
    // A lease that is being broken reads as none, but its holder is still on record as the file's signal owner.
    return ::fcntl(file.handle(), F_GETLEASE) == F_UNLCK && ::fcntl(file.handle(), F_GETOWN) != 0;
}

void admitWriters(const QFile &file)
{
    ::fcntl(file.handle(), F_SETLEASE, F_UNLCK);
}

qint64 birthOf(const QString &path)
{
    struct statx status = {};
    if (::statx(AT_FDCWD, QFile::encodeName(path).constData(), 0, STATX_BTIME | STATX_MTIME, &status) != 0)
        return 0;
    const statx_timestamp &time = (status.stx_mask & STATX_BTIME) != 0 ? status.stx_btime : status.stx_mtime;
    return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
}

FileStatus statusOf(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status = {};
    if (::lstat(name.constData(), &status) != 0)
        return {};
    const bool isLink = S_ISLNK(status.st_mode);
    if (isLink && ::stat(name.constData(), &status) != 0)
        return {.isLink = true};
    using enum std::filesystem::file_type;
    const auto milliseconds = [](const timespec &time) {
        return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
    };
    return {status.st_size, milliseconds(status.st_mtim), isLink,
            S_ISREG(status.st_mode)   ? regular
            : S_ISDIR(status.st_mode) ? directory
            : S_ISCHR(status.st_mode) ? character
                                      : unknown,
            milliseconds(status.st_ctim)};
}

std::expected<QByteArray, std::error_code> readUpTo(const QString &path, qint64 count)
{
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return std::unexpected(std::error_code(errno, std::generic_category()));
    const auto close = qScopeGuard([file] { ::close(file); });
    QByteArray bytes(count, Qt::Uninitialized);
    qint64 filled = 0;
    for (ssize_t got = 1; got != 0 && filled < count; filled += std::max<ssize_t>(got, 0)) {
        got = ::read(file, bytes.data() + filled, count - filled);
        if (got < 0 && errno != EINTR)
            return std::unexpected(std::error_code(errno, std::generic_category()));
    }
    bytes.truncate(filled);
    return bytes;
}

FolderLock::FolderLock(const QString &folder)
    : m_handle(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC | O_DIRECTORY))
{}

FolderLock::~FolderLock()
{
    if (m_handle >= 0)
        ::close(m_handle);
}

bool FolderLock::acquire(std::chrono::milliseconds patience) const
{
    const QDeadlineTimer deadline(patience);
    while (::flock(m_handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (deadline.hasExpired())
            return false;
        QThread::msleep(1);
    }
    return true;
}

bool isRunning(qint64 processId)
{
    return ::kill(pid_t(processId), 0) == 0 || errno == EPERM;
}

bool isTerminal(std::FILE *stream)
{
    return ::isatty(::fileno(stream)) == 1;
}

void exitOnInterrupt(int status, const char *message)
{
    static int exitStatus;
    static const char *exitMessage;
    exitStatus = status;
    exitMessage = message;
    std::signal(SIGINT, [](int) {
        std::ignore = ::write(STDERR_FILENO, exitMessage, std::strlen(exitMessage));
        ::_exit(exitStatus);
    });
}

void stopOnInterrupt(const std::stop_source &stop)
{
    static std::stop_source source;
    source = stop;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int) { source.request_stop(); });
}

void startTethered(QProcess &process, const QString &command)
{
    // A second shell waits for the end of the pipe, and then ends the process group that it is in.
    const QString tether = uR"(exec 3<&0 </dev/null
        ( (trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 2; kill -KILL 0) >/dev/null 2>&1 & )
        exec sh -c "$1" 3<&-)"_s;
    process.setChildProcessModifier([] { ::setsid(); });
    process.start(u"/bin/sh"_s, {u"-c"_s, tether, u"sh"_s, command});
}

} // namespace muster::platform
