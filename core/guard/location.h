#pragma once

#include "core/guard/shell/effects.h"
#include "core/project/project.h"

#include <optional>

namespace muster::guard {

/// Where a path really leads.
struct Location
{
    enum Area {
        Project,
        Scratch, ///< Temporary files, caches, devices and agents' memories: anyone's to write.
        Elsewhere,
        Unknown,
    };

    Area area = Project;
    /// In the project, from the root of `checkout`, which is itself the empty path. Otherwise absolute.
    QString path;
    /// The project's root, or its copy in a worktree.
    QString checkout;

    [[nodiscard]] QString absolute() const;
    /// For a message.
    [[nodiscard]] QString shown() const;
    [[nodiscard]] bool isVague() const { return path.contains(kUnknown); }
};

/// `path` is absolute. Links are followed, but for the last part of a path that is being removed.
[[nodiscard]] Location locate(const Project &project, const QString &path, Write::Kind kind = Write::Change);

/// The paths that the shell makes of one with wildcards; the path itself where it has none or matches nothing.
[[nodiscard]] QStringList expandWildcards(const QString &path);

} // namespace muster::guard
