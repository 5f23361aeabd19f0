#pragma once

#include "core/tickets/flow/schedule.h"
#include "core/tickets/stats.h"

/// As `--json` prints them.
namespace muster::tickets {

[[nodiscard]] Json toJson(const Ticket &ticket, const Schedule &schedule);
[[nodiscard]] Json toJson(const NextStep &next);
/// Its "parallel", "waits", "collisions" and "critical_path".
[[nodiscard]] Json toJson(const Schedule &schedule);
[[nodiscard]] Json toJson(const BacklogItem &item);
[[nodiscard]] Json toJson(const Stats &stats);

} // namespace muster::tickets
