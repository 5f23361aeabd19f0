#pragma once

#include "core/base/problem.h"

namespace muster::check {

/// Holds the project's skills against the Agent Skills specification, which other tools enforce.
[[nodiscard]] Problems checkSkills(const QString &root);

} // namespace muster::check
