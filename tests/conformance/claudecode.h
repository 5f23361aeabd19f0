#pragma once

#include "tests/conformance/scriptedmodel.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test::conformance {

struct Run
{
    /// A line for each step that went otherwise than expected, a failed exit, and each attempt to reach the network.
    QStringList surprises;
    /// Claude Code's first event, which lists "agents", "skills", "slash_commands" and "mcp_servers".
    Json init;
    /// Its last, with "total_cost_usd" and "modelUsage".
    Json result;
    QList<Conversation> conversations;

    [[nodiscard]] const Conversation &main() const { return conversations.first(); }
    /// The first that was started as `agent`.
    [[nodiscard]] Conversation of(const QString &agent) const;
};

/// The Claude Code that MUSTER_CLAUDE names, in a Sandbox's project and home, with a dummy key and nothing else of this
/// process's environment. No `muster` is on its PATH, whatever is installed. Scripted commands really run.
struct ClaudeCode
{
    const Sandbox &box;
    QString prompt = "Go";
    QString folder = ".";
    QStringList allowedTools = {"Read", "Write", "Edit", "NotebookEdit", "Bash", "Agent", "Skill"};
    QStringList arguments;
    /// As if the user had accepted the folder's trust dialog.
    bool trusted = true;
    int contextTokens = 300;
    QMap<QString, QString> environment;
    /// Where given, the session is interactive, in a pseudo-terminal, and ends once this holds.
    std::function<bool()> isOver;

    /// Has the main conversation take these steps.
    [[nodiscard]] Run play(const Steps &steps) const;
    /// A subcommand that needs no model, such as `plugin validate`.
    [[nodiscard]] Output command(const QStringList &words) const;
};

} // namespace muster::test::conformance

/// For a suite's initTestCase().
#define REQUIRE_CLAUDE_CODE()                                                                                          \
    do {                                                                                                               \
        if (qEnvironmentVariableIsEmpty("MUSTER_CLAUDE"))                                                              \
            QSKIP("Needs Claude Code: export MUSTER_CLAUDE=$(tests/conformance/install.sh)");                          \
    } while (false)

/// Fails the test, listing them, where a Run had surprises.
#define VERIFY_AS_SCRIPTED(...)                                                                                        \
    do {                                                                                                               \
        const QStringList surprises = (__VA_ARGS__).surprises;                                                         \
        QVERIFY2(surprises.isEmpty(), qUtf8Printable(surprises.join('\n')));                                           \
    } while (false)
