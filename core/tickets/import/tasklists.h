#pragma once

#include "core/tickets/import/work.h"

/// Trackers that keep a record for each task. Each fails with Error::NotFound where `root` has none of its files.
namespace muster::importing {

[[nodiscard]] Result<Work> readBacklogMd(const QString &root);
[[nodiscard]] Result<Work> readTaskMaster(const QString &root);
[[nodiscard]] Result<Work> readBeads(const QString &root);

} // namespace muster::importing
