#pragma once

#include "app/cli/command.h"
#include "core/tickets/board.h"

namespace muster::cli {

/// The project's board. A log or backlog that cannot be read is warned of.
[[nodiscard]] Result<tickets::Board> boardOf(const Invocation &invocation, tickets::Reading reading);

/// The ticket that an argument names: by its slug, by its title or, as shells complete it, by a path in its folder.
[[nodiscard]] Result<tickets::Ticket> ticketOf(const Invocation &invocation, qsizetype argument = 0);
[[nodiscard]] Result<tickets::Ticket> ticketNamed(const Invocation &invocation, const QString &typed);

} // namespace muster::cli
