#pragma once

#include "core/claude/agent.h"
#include "core/search/ranker.h"
#include "core/tickets/flow/workflow.h"

namespace muster::routing {

/// Who should take a request, and how.
struct Route
{
    tickets::Assignee who;
    QString workflow; ///< A skill's id, or empty where none applies.
    QString reason;
    QStringList alternatives; ///< The roles that came next.
};

/// Ranks the descriptions of the team's members and of the other `agents`, then raises the level for what the request
/// puts at risk. It goes by words alone, so it is a suggestion.
[[nodiscard]] Route routeRequest(const QString &request, const Team &team, const QList<Agent> &agents = {});

// What a request is ranked against.
[[nodiscard]] search::Document documentOf(const Role &role);
[[nodiscard]] search::Document documentOf(const catalog::Skill &skill);

} // namespace muster::routing
