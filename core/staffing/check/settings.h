#pragma once

#include "core/base/problem.h"

namespace muster::check {

/// What in the user's, the project's and the local settings makes Claude Code run no hooks, without a word.
[[nodiscard]] Problems checkSettings(const QString &root);

} // namespace muster::check
