#pragma once

#include <QStringList>

namespace muster {

/// Where the repository lists its linked worktrees, which need not exist. Empty outside a main checkout.
[[nodiscard]] QString worktreeRegistry(const QString &root);

/// The project's root in each linked worktree. Runs no program.
[[nodiscard]] QStringList linkedWorktrees(const QString &root);

} // namespace muster
