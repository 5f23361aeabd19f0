#pragma once

#include "core/base/result.h"

namespace muster::generation {

/// Copies resources/example, a small project with tickets at every stage, into a new folder under `parent` and staffs
/// it there, writing nothing elsewhere. Returns that folder.
[[nodiscard]] Result<QString> copyExample(const QString &parent);

} // namespace muster::generation
