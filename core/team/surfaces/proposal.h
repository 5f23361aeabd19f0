#pragma once

#include "core/project/listing.h"
#include "core/team/team.h"

namespace muster::surfaces {

/// The text of a first surface map, in which each of `files` has one owner.
///
/// A folder goes to the builder whose area it is, by its name or by most of its files (resources/ownership.json), and
/// else to the team's main builder. What a role says it `owns` comes before that. The team's own records go to the
/// main conversation. The roster has the members who live in the project, and the project's other agent files.
[[nodiscard]] Result<QString> proposeSurfaceMap(const QString &root, const Team &team, const FileList &files);

} // namespace muster::surfaces
