#pragma once

#include "core/tickets/flow/schedule.h"
#include "ui/kit/theme.h"

/// How a ticket's stage, verdicts and next action look, wherever they are shown.
namespace muster::ui {

[[nodiscard]] ThemeColor colorOf(tickets::Stage stage);
[[nodiscard]] ThemeColor colorOf(const tickets::Step &step);
/// For verifiedLabel().
[[nodiscard]] ThemeColor verifiedColorOf(const tickets::Ticket &ticket);

/// A few words: "after csv-export +1".
[[nodiscard]] QString waitLabelOf(const QList<tickets::Wait> &waits);

[[nodiscard]] QString labelOf(tickets::Action action);
[[nodiscard]] QString iconNameOf(tickets::Action action);

} // namespace muster::ui
