#pragma once

#include "core/claude/hookinput.h"
#include "core/guard/caller.h"
#include "core/guard/memory.h"
#include "core/guard/rolelimits.h"

namespace muster::guard {

/// Holds a member's tool call against its limits. Where there is no objection, the files count toward its ceiling.
[[nodiscard]] Objection objectToMember(const HookInput &input, const Caller &caller, const Effects &effects,
                                       const RoleLimits &limits, const Team &team, const Project &project,
                                       Memory &memory);

} // namespace muster::guard
