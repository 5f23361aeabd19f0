#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

/// Moving tickets' folders. Each fails where work in another checkout would stay behind under the old path.
namespace muster::tickets {

/// `from` and `to` are slugs, or what inArchive() makes of them.
[[nodiscard]] Result<> planTicketMove(Plan &plan, const Project &project, const QString &from, const QString &to);

/// Brings the tickets to the folder that the team now chooses. Where that is as it was, it brings any that are still in
/// the usual place, as after a merge, or a change to the team file by hand.
[[nodiscard]] Result<> planTicketsFolder(Plan &plan, const Layout &earlier, const Layout &chosen);

} // namespace muster::tickets
