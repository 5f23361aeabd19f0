#pragma once

#include "core/files/plan.h"
#include "core/tickets/ticket.h"

namespace muster::tickets {

/// `check` with all that is known of the ticket now: the time, its builds, its spec, and its code in that checkout.
/// A caller who has just asked git what is uncommitted there spares it a second time.
[[nodiscard]] Result<Check> observe(Check check, const Project &project, const Ticket &ticket, const Checkout &code,
                                    bool knowsUncommitted = false);

/// Has `plan` append the entry to the ticket's checks. A start that is there already is not added again.
[[nodiscard]] Result<> addCheck(Plan &plan, const Project &project, const QString &slug, Check check);

/// The same, at once. It is no step of undo.
[[nodiscard]] Result<> recordCheck(const Project &project, const QString &slug, const Check &check);

} // namespace muster::tickets
