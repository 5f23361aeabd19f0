#pragma once

#include "core/claude/agent.h"
#include "core/team/team.h"

namespace muster::check {

/// What the checks, and the window's Team page, know about a project: read once.
struct Survey
{
    QString root;
    std::optional<Team> team;
    QString teamError; ///< Why a team file that exists could not be used.
    QList<Agent> agents;

    [[nodiscard]] static Survey of(const QString &root);

    /// The agent that Claude Code starts under that name, or nullptr.
    [[nodiscard]] const Agent *activeAgent(const QString &name) const;
};

} // namespace muster::check
