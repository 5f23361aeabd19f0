#include "core/staffing/check/survey.h"

#include "core/team/teamfile.h"

namespace muster::check {

Survey Survey::of(const QString &root)
{
    const Result<std::optional<Team>> team = loadTeam(root);
    return {root, team ? *team : std::nullopt, team ? QString() : team.error().message, readAgents(root)};
}

const Agent *Survey::activeAgent(const QString &name) const
{
    const auto found =
        std::ranges::find_if(agents, [&](const Agent &agent) { return agent.loads() && agent.loaded.name == name; });
    return found == agents.end() ? nullptr : &*found;
}

} // namespace muster::check
