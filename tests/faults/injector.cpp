// Loaded into a program with LD_PRELOAD. It counts the calls that change the disk, and at call number FAULT_AT does
// what FAULT names: "kill" ends the process as a power cut would, halfway through a write; "full" fails that call and
// every later one that needs space. With FAULT=count it prints the number of calls on exit. With FAULT=overtake,
// another version replaces a file just before it is swapped out, and the swap cannot be taken back.

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <string_view>
#include <sys/stat.h>

namespace {

struct Injector
{
    std::string_view fault = std::getenv("FAULT") ? std::getenv("FAULT") : "";
    long at = std::getenv("FAULT_AT") ? std::strtol(std::getenv("FAULT_AT"), nullptr, 10) : 0;
    long calls = 0;
    int swaps = 0;

    // The programs that this one starts are left alone.
    Injector() noexcept { unsetenv("LD_PRELOAD"); }
    ~Injector()
    {
        if (fault == "count")
            std::fprintf(stderr, "calls=%ld\n", calls);
    }

    [[nodiscard]] bool killsNext() const { return fault == "kill" && calls + 1 == at; }

    /// False where the call has to fail.
    bool admit(bool needsSpace)
    {
        if (killsNext())
            std::raise(SIGKILL);
        const bool fails = ++calls >= at && fault == "full" && needsSpace;
        if (fails)
            errno = ENOSPC;
        return !fails;
    }
} injector;

template<typename Return, typename... Arguments>
Return callNext(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Return (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template<typename... Arguments>
int step(const char *name, bool needsSpace, Arguments... arguments)
{
    return injector.admit(needsSpace) ? callNext<int>(name, arguments...) : -1;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's own names are reserved ones.
extern "C" {

ssize_t write(int file, const void *data, size_t size)
{
    struct stat status = {};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return callNext<ssize_t>("write", file, data, size);
    if (injector.killsNext())
        callNext<ssize_t>("write", file, data, size / 2);
    return injector.admit(true) ? callNext<ssize_t>("write", file, data, size) : -1;
}

// A killed process loses nothing that it wrote, so waiting for the disk would only slow the test down.
int fsync(int /*file*/)
{
    return injector.admit(false) ? 0 : -1;
}

int fdatasync(int file)
{
    return fsync(file);
}

int mkdir(const char *path, mode_t mode) noexcept
{
    struct stat status = {};
    return step("mkdir", stat(path, &status) != 0, path, mode);
}

int rmdir(const char *path) noexcept
{
    return step("rmdir", false, path);
}

int unlink(const char *path) noexcept
{
    return step("unlink", false, path);
}

int remove(const char *path) noexcept
{
    return step("remove", false, path);
}

int rename(const char *from, const char *to) noexcept
{
    return step("rename", false, from, to);
}

int renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags) noexcept
{
    if (injector.fault == "overtake" && (flags & RENAME_EXCHANGE) != 0) {
        errno = EIO;
        if (++injector.swaps > 1 || unlink(to) != 0 || !(std::ofstream(to) << "Overtaking.\n"))
            return -1;
    }
    return step("renameat2", false, fromFolder, from, toFolder, to, flags);
}

int linkat(int fromFolder, const char *from, int toFolder, const char *to, int flags) noexcept
{
    return step("linkat", false, fromFolder, from, toFolder, to, flags);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
