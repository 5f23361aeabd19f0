#pragma once

#include "app/cli/command.h"
#include "core/tickets/board.h"

namespace muster::cli {

/// The project's board. A log or backlog that cannot be read is warned of.
[[nodiscard]] tickets::Board boardOf(const Invocation &invocation, const tickets::Workflow &workflow);

/// The ticket that the first argument names: by its slug or, as shells complete it, by a path in its folder.
[[nodiscard]] Result<tickets::Ticket> ticketOf(const Invocation &invocation);

} // namespace muster::cli
