#pragma once

#include "core/files/plan.h"
#include "core/staffing/export/targets.h"

namespace muster::exporting {

/// Writes the project's team for each tool, from the files that Claude Code reads, so that edits go along. An exported
/// file that was edited since is kept unless `force`. The plan's notices say what each tool cannot enforce.
[[nodiscard]] Result<Plan> planExport(const QString &root, const QList<Target> &tools, bool force = false);

} // namespace muster::exporting
