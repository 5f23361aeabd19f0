#pragma once

#include "core/tickets/ticket.h"
#include "ui/kit/theme.h"

/// How a ticket's stage, verdicts and next action look, wherever they are shown.
namespace muster::ui {

[[nodiscard]] ThemeColor colorOf(tickets::Stage stage);
[[nodiscard]] ThemeColor colorOf(tickets::Verdict verdict);

/// What the user does to move a ticket on.
enum class TicketAction { None, CopyPrompt, EditSpec, Read, Close, MakeTicket };

[[nodiscard]] TicketAction nextActionOf(const tickets::Ticket &ticket);
[[nodiscard]] QString labelOf(TicketAction action);
[[nodiscard]] QString iconNameOf(TicketAction action);

} // namespace muster::ui
