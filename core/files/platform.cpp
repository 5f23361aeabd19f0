#include "core/files/platform.h"

#include <QFile>

#include <csignal>
#include <cstring>
#include <sys/stat.h>
#include <unistd.h>

namespace muster::platform {

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool flushToDisk(QFile &file)
{
    return file.flush() && ::fsync(file.handle()) == 0;
}

void copyOwner(const QString &original, QFile &file)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(original).constData(), &status) == 0
        && ::fchown(file.handle(), status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), uid_t(-1), status.st_gid);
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

} // namespace muster::platform
