#pragma once

#include "core/guard/shell/effects.h"

namespace muster::guard::shell {

/// Adds what a call of git changes, and returns what it prints where that is known, else kUnknown.
QString addGitEffects(Call call, Effects &effects);

} // namespace muster::guard::shell
