#pragma once

#include "core/claude/transcript.h"
#include "core/guard/shell/effects.h"
#include "core/team/team.h"

namespace muster::guard {

/// Whether the call starts a known test runner, or one of the team's test commands.
[[nodiscard]] bool runsTests(const Call &call, const Team &team);

/// Tells from an agent's transcript whether a file that changed while it worked was changed by it.
class Authorship
{
public:
    enum Answer { No, Perhaps, Yes };

    Authorship(const QString &transcript, const Team &team);

    /// `path` is absolute, with links resolved.
    [[nodiscard]] Answer hasChanged(const QString &path) const;

private:
    bool m_hasTranscript = false;
    QMultiHash<QString, ToolUse> m_named; ///< The calls that write a file, by its path.
    /// The calls that can write anywhere, such as a script.
    QList<ToolUse> m_opaque;
};

} // namespace muster::guard
