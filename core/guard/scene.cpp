#include "core/guard/scene.h"

#include "core/files/paths.h"
#include "core/guard/rolelimits.h"
#include "core/guard/spawnrules.h"

namespace muster::guard {

Scene::Scene(const HookInput &event, const Project &where, const Result<Team> &loaded)
    : input(event)
    , project(where)
    , team(loaded ? *loaded : Team())
    , roster(team)
    , memory(where, event.session)
    , fault(loaded ? std::nullopt : std::optional(loaded.error()))
{}

std::optional<Role> Scene::memberNamed(const QString &type)
{
    if (const Result<std::optional<surfaces::SurfaceMap>> loaded = surfaces::loadSurfaceMap(project.teamRoot()))
        map = *loaded;
    else
        fault = loaded.error();
    return findMember(roster, map, canonicalAgentName(team.roleOfType(type), roster.names()));
}

std::optional<Role> Scene::identify()
{
    caller = callerOf(input, team, memory);
    return caller.id.isEmpty() ? std::nullopt : memberNamed(caller.role);
}

Checkout Scene::checkout() const
{
    const Checkout *found = project.checkoutOf(resolvePath(input.folder));
    return found ? *found : project.own();
}

void Scene::log(const Denial &denial) const
{
    // A denial stands though it cannot be logged.
    std::ignore =
        logDenial(project, {QDateTime::currentDateTimeUtc(), caller.role.isEmpty() ? input.agentType : caller.role,
                            input.tool, caller.assignment.tickets.value(0), denial});
}

} // namespace muster::guard
