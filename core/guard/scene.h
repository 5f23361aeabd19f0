#pragma once

#include "core/guard/caller.h"
#include "core/guard/denials.h"
#include "core/team/roster.h"
#include "core/team/surfaces/surfacemap.h"

namespace muster::guard {

/// What the hook knows while it answers one event.
struct Scene
{
    /// While the team file is broken, the main conversation keeps the usual safety rules and can repair it.
    Scene(const HookInput &event, const Project &where, const Result<Team> &loaded);

    /// The member with that name, in whatever spelling Claude Code takes. Sets `map`.
    [[nodiscard]] std::optional<Role> memberNamed(const QString &type);
    /// The member whose event this is, if it is one's. Sets `caller`.
    [[nodiscard]] std::optional<Role> identify();
    /// Where the agent is: the project's own checkout, unless it is in another.
    [[nodiscard]] Checkout checkout() const;
    void log(const Denial &denial) const;

    const HookInput &input;
    const Project &project;
    Team team;
    Roster roster;
    Memory memory;
    std::optional<Error> fault; ///< The team file or the map cannot be read.
    std::optional<surfaces::SurfaceMap> map;
    Caller caller;
};

} // namespace muster::guard
