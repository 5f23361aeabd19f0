#pragma once

#include "core/project/project.h"

namespace muster {

/// Empty where the repository around `folder` has no such commit.
[[nodiscard]] Result<QString> commitNamed(const QString &folder, const QString &name);

/// What git says has changed in the project's own checkout, as sorted paths from its root: untracked files, both sides
/// of a rename, and the files inside submodules. With a `base`, also the commits since it. Runs nothing that the
/// repository names.
[[nodiscard]] Result<QStringList> changedPaths(const Project &project, const QString &base = {});

} // namespace muster
