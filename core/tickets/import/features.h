#pragma once

#include "core/tickets/import/work.h"

/// Trackers that keep a folder of documents for each feature, which becomes one ticket unless all its tasks are ticked.
/// Each fails with Error::NotFound where `root` has no such folder.
namespace muster::importing {

[[nodiscard]] Result<Work> readOpenSpec(const QString &root);
[[nodiscard]] Result<Work> readSpecKit(const QString &root);
[[nodiscard]] Result<Work> readKiro(const QString &root);

} // namespace muster::importing
