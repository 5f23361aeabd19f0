#pragma once

#include "core/project/listing.h"
#include "core/team/catalog/role.h"
#include "core/team/surfaces/surfacemap.h"

/// Edits to the text of a surface map. Every line that an edit is not about stays as it is.
namespace muster::surfaces {

/// The pattern for exactly this file, or for this folder and all in it.
[[nodiscard]] QString patternFor(const QString &path, bool isFolder);

/// `text` with `owner` as the one owner of all that `pattern` matches: every other surface gives it up.
[[nodiscard]] Result<QString> withOwner(const QString &text, const QString &pattern, const QString &owner,
                                        const FileList &files);

/// `text` with this roster row, in place of any that has its id.
[[nodiscard]] Result<QString> withRosterRow(const QString &text, const RosterRow &row);

/// `text` without a role's roster row and surface. What it owned is left unowned.
[[nodiscard]] Result<QString> withoutOwner(const QString &text, const QString &id);

/// The member's row in that map. Authority is stated only where there is a surface for it to govern.
[[nodiscard]] RosterRow rosterRowOf(const Role &member, bool installed, const SurfaceMap &map);

} // namespace muster::surfaces
