#pragma once

#include "core/claude/transcript.h"
#include "core/guard/shell/effects.h"
#include "core/team/team.h"

namespace muster::guard {

/// Whether the call starts a known test runner, or one of the team's test commands.
[[nodiscard]] bool runsTests(const Call &call, const Team &team);

/// Whether the tool's call may change files that it does not name, as a script does. A run of the tests does not count.
[[nodiscard]] bool canWriteAnywhere(const QString &tool, const Result<Effects> &effects, const Team &team);

/// Whether the shell command has an `&` that leaves something running.
[[nodiscard]] bool leavesRunning(const QString &command);

/// Tells from an agent's transcript whether a file that changed while it worked was changed by it.
class Authorship
{
public:
    enum Answer {
        No,
        WhileTesting, ///< Tests seldom change such a file, and that is when a person's own edit is most likely to come.
        Perhaps,
        Yes
    };

    Authorship(const QString &transcript, const Team &team);

    [[nodiscard]] Answer hasChanged(const Checkout &checkout, const QString &file) const;

private:
    bool m_hasTranscript = false;
    QMultiHash<QString, ToolUse> m_named; ///< The calls that write a file, by its path.
    /// The calls that can write anywhere, such as a script.
    QList<ToolUse> m_opaque;
    QList<ToolUse> m_testRuns;
    QList<ToolUse> m_all;
};

} // namespace muster::guard
