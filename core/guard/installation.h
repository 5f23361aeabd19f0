#pragma once

#include "core/base/json.h"

/// The guard's entries in Claude Code's settings.
namespace muster::guard {

/// The local settings name this machine's program in it, which need not be on PATH.
inline constexpr const char *kProgramVariable = "MUSTER";

/// The value of "hooks": one group for each event.
[[nodiscard]] Json guardHooks();

/// Whether one hook of a group is the guard's, from whichever release.
[[nodiscard]] bool isGuardHook(const Json &hook);

} // namespace muster::guard
