#include "app/cli/commands.h"
#include "app/mcp/server.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <cstdio>

namespace muster::cli {
namespace {

// Keeps one byte past the limit, which is enough to refuse the message, and drops the rest of the line.
std::optional<std::string> readMessage()
{
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF)
            return line.empty() ? std::nullopt : std::optional(line);
        if (std::ssize(line) <= kMaxFileBytes)
            line.push_back(char(byte));
    }
    return line;
}

Result<Exit> runMcp(const Invocation &invocation)
{
    while (const std::optional<std::string> message = readMessage()) {
        if (QByteArrayView(*message).trimmed().isEmpty())
            continue;
        // Worktrees come and go while the server runs.
        if (const std::optional<Json> reply = mcp::answer(Project::at(invocation.project.root()), *message)) {
            std::fputs(toJsonText(*reply, -1).toUtf8().constData(), stdout);
            std::fflush(stdout);
        }
    }
    return Fine;
}

} // namespace

Command mcpCommand()
{
    return {.name = u"mcp"_s,
            .help = Tr::tr("Serve the tickets and the project's memory to agents, on standard input and output"),
            .run = runMcp};
}

} // namespace muster::cli
