#pragma once

#include "core/guard/scene.h"

/// The start and the end of an agent's work. Each returns what the hook prints.
namespace muster::guard {

/// Claude Code does not say which call started an agent, so it gets the tickets of all that are starting in its role.
/// With the role and the call, this is their key in Memory.
inline const QString kStarting = u"starting"_s;

[[nodiscard]] QString atAgentStart(Scene &scene);
/// For a session that is a member, each prompt starts a turn.
[[nodiscard]] QString atPrompt(Scene &scene, const Role &member);
/// For a member whose prompt the hook has not seen: reads that, and starts its turn.
[[nodiscard]] Result<> assignLate(Scene &scene, const Role &member);
[[nodiscard]] QString atStop(Scene &scene);
/// Puts on their tickets what members who have not stopped, in any session, have changed outside their limits. The
/// entry of a later stop takes the place of that.
void settleUnfinishedTurns(const Scene &scene);

} // namespace muster::guard
