#pragma once

#include "core/guard/shell/effects.h"

#include <optional>

namespace muster::guard {

inline const QString kWorktreesFolder = u".claude/worktrees"_s;

/// Where a path really leads.
struct Location
{
    enum Area {
        Project,
        Scratch, ///< Temporary files, caches and devices: anyone's to write.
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

/// A project and its worktrees.
class Workspace
{
public:
    explicit Workspace(QString root)
        : m_root(std::move(root))
    {}

    /// The staffed project that holds `folder`, or that `folder` is an agent's worktree of.
    [[nodiscard]] static std::optional<Workspace> around(const QString &folder);

    [[nodiscard]] const QString &root() const { return m_root; }

    /// `path` is absolute. Links are followed, but for the last part of a path that is being removed.
    [[nodiscard]] Location locate(const QString &path, Write::Kind kind = Write::Change) const;

private:
    [[nodiscard]] QString checkoutOf(const QString &path) const;

    QString m_root;
};

/// The paths that the shell makes of one with wildcards; the path itself where it has none or matches nothing.
[[nodiscard]] QStringList expandWildcards(const QString &path);

} // namespace muster::guard
