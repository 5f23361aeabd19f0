#pragma once

#include "core/tickets/flow/schedule.h"
#include "ui/kit/theme.h"

/// How a ticket's stage, verdicts and next action look, wherever they are shown.
namespace muster::ui {

[[nodiscard]] ThemeColor colorOf(tickets::Stage stage);
[[nodiscard]] ThemeColor colorOf(const tickets::Step &step);
/// For verifiedLabel().
[[nodiscard]] ThemeColor verifiedColorOf(const tickets::Ticket &ticket);

[[nodiscard]] QString labelOf(tickets::Action action);
[[nodiscard]] QString iconNameOf(tickets::Action action);

} // namespace muster::ui
