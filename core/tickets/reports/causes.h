#pragma once

#include "core/markdown/words.h"
#include "core/tickets/reports/report.h"

namespace muster::tickets {

/// For what follows "Cause:".
[[nodiscard]] Cause causeNamed(const Words &value);

/// For the prose of a report that has no "Cause:" line.
[[nodiscard]] Cause causeArgued(const QString &prose);

} // namespace muster::tickets
