#pragma once

#include "core/project/project.h"

namespace muster {

/// What git says has changed in the project's own checkout, as sorted paths from its root: untracked files, both sides
/// of a rename, and the files inside submodules. With a `base`, also the commits since it. Runs nothing that the
/// repository names.
[[nodiscard]] Result<QStringList> changedPaths(const Project &project, const QString &base = {});

/// The same, counting all in which the last commit differs from `commit`, which need not be its ancestor.
[[nodiscard]] Result<QStringList> changedFrom(const Project &project, const QString &commit);

} // namespace muster
