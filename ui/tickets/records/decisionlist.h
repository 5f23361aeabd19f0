#pragma once

#include "ui/tickets/records/logkind.h"

namespace muster::ui {

/// The decision log: the open questions, which can be answered here, then those that are resolved.
[[nodiscard]] LogKind decisionsKind();

} // namespace muster::ui
