#pragma once

#include "ui/tickets/records/logkind.h"

namespace muster::ui {

/// The handoff log as an inbox for each role, the user's own first.
[[nodiscard]] LogKind inboxKind();

} // namespace muster::ui
