#pragma once

#include "core/files/plan.h"
#include "core/project/listing.h"
#include "core/team/team.h"

/// Changes to the surface map, as plans.
namespace muster::surfaces {

/// A first map from the real tree. It binds the roles on its roster, and leaves a shared bench free to work anywhere.
[[nodiscard]] Result<Plan> planFirstMap(const QString &root);

/// For staffing: a first map where there is none, else followInMap().
[[nodiscard]] Result<> planMapFor(Plan &plan, const std::optional<Team> &before, const Team &after,
                                  const std::optional<FileList> &listed);

/// Makes `owner` the one owner of a file or a folder.
[[nodiscard]] Result<Plan> planAssignment(const QString &root, const QString &path, bool isFolder,
                                          const QString &owner);

/// Where there is a map, gives it the rows of the agent files that `plan` makes and removes, and the paths and the
/// authority that members gain from `before` to `after`.
[[nodiscard]] Result<> followInMap(Plan &plan, const std::optional<Team> &before, const std::optional<Team> &after);

[[nodiscard]] Result<> renameInMap(Plan &plan, const QString &name, const QString &newName);

} // namespace muster::surfaces
