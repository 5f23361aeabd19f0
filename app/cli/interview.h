#pragma once

#include "app/cli/questions.h"
#include "core/staffing/adoption.h"

namespace muster::cli {

/// Asks what claude-stuffer asks, in its order, so that answers piped to it fit here too.
[[nodiscard]] Team interview(Questions &questions, const StartingPoint &start);

/// The numbered kinds, each with its roles.
[[nodiscard]] QString kindsText();

} // namespace muster::cli
