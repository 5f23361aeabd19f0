#include "core/guard/hook.h"
#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/files/platform.h"

#include <cstdio>

namespace muster::cli {
namespace {

// Stops keeping it just past the limit, but reads on so that Claude Code's write does not fail.
QByteArray readHookInput()
{
    QByteArray input;
    std::array<char, 32768> chunk;
    while (const size_t size = std::fread(chunk.data(), 1, chunk.size(), stdin)) {
        if (input.size() <= kMaxHookInputBytes)
            input.append(chunk.data(), qsizetype(size));
    }
    return input;
}

} // namespace

Exit runHook()
{
    const QByteArray answer = guard::answerHook(readHookInput());
    std::fwrite(answer.constData(), 1, answer.size(), stdout);
    return Fine;
}

Command hookCommand()
{
    return {.name = u"hook"_s,
            .help = Tr::tr("Answer one event of Claude Code, given as JSON on standard input"),
            .run = [](const Invocation &) -> Result<Exit> {
                if (platform::isTerminal(stdin))
                    return fail(
                        Tr::tr("Claude Code runs this command; to see what it refused, run `muster guard log`"));
                return runHook();
            }};
}

} // namespace muster::cli
