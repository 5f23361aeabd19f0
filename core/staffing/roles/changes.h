#pragma once

#include "core/files/plan.h"
#include "core/team/catalog/role.h"

/// Changes to who is on a team and what each does, as plans. The team file, the Team block, the guard and the surface
/// map follow each one. `path` is an agent's file.
namespace muster::roles {

/// The keys of applyChanges() that a form edits, with this role's values.
[[nodiscard]] Json fieldsOf(const Role &role);

/// Also brings back a bench role that was retired.
[[nodiscard]] Result<Plan> planCatalogRole(const QString &root, const QString &id);
[[nodiscard]] Result<Plan> planCustomRole(const QString &root, const Json &entry);

/// Copies an agent file into the project, mended so that it loads.
[[nodiscard]] Result<Plan> planImport(const QString &root, const QString &source);

/// The copy is the project's, under the first free name such as "qa-copy".
[[nodiscard]] Result<Plan> planDuplicate(const QString &root, const QString &path);

/// A file that anybody wrote or edited moves to retired-agents/, beside the agents folder.
[[nodiscard]] Result<Plan> planRetirement(const QString &root, const QString &path);

} // namespace muster::roles
