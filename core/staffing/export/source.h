#pragma once

#include "core/claude/agent.h"
#include "core/team/team.h"

namespace muster::exporting {

struct SourceAgent
{
    Agent file;
    Duty duty = Duty::Builder;
};

/// A skill or a command.
struct SourcePage
{
    QString name;
    QString text; ///< With its frontmatter, and without a mark.
};

/// The team as Claude Code has it: the project's own files where they exist, else what staffing would write.
struct Source
{
    Team team;
    /// The team's members, then the agents that were written by hand.
    QList<SourceAgent> agents;
    QList<SourcePage> skills;
    QList<SourcePage> commands;
};

/// Fails where the project has no team, or a member's file would not load.
[[nodiscard]] Result<Source> readSource(const QString &root);

} // namespace muster::exporting
