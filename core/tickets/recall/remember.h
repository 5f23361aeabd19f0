#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

namespace muster::recall {

/// Appends the fact to FACTS.md as one bullet, unless that bullet is there already. `source` may be empty.
[[nodiscard]] Result<Plan> planRemember(const Project &project, const QString &fact, const QString &source);

} // namespace muster::recall
