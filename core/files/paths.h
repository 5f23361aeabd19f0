#pragma once

#include "core/base/result.h"

namespace muster {

/// Claude Code's folder for this user: CLAUDE_CONFIG_DIR, else CLAUDE_STUFFER_HOME/.claude, else ~/.claude.
[[nodiscard]] QString claudeConfigDir();

/// Where undo history, unsaved text and hook state go. It may not exist yet.
[[nodiscard]] QString stateDir();

/// A folder of stateDir() for one kind of state about one project, readable by this user alone. Creates it.
[[nodiscard]] Result<QString> projectStateDir(const QString &root, const QString &kind);

/// Creates stateDir() or a folder in it, readable by this user alone, and returns it.
[[nodiscard]] Result<QString> createStateFolder(const QString &folder);

/// Why something that needs stateDir() cannot be done.
[[nodiscard]] Error noStateFolder();

/// The absolute path with every link resolved, also where its last parts do not exist yet.
[[nodiscard]] QString resolvePath(const QString &path);

/// As resolvePath(), for a clean, absolute path. Quicker where that lies below a folder that is resolved already.
[[nodiscard]] QString resolveBelow(const QString &resolvedRoot, const QString &path);

/// Whether `path` is `folder` or lies below it, going by the names alone.
[[nodiscard]] bool isInside(const QString &path, const QString &folder);

/// Fails, naming the link, where `path`, which is relative to `root`, leads out of it. A cloned repository can link to
/// a private file, whose words would then reach the board and the agents.
[[nodiscard]] Result<> checkStaysInside(const QString &root, const QString &path);

/// For people: relative to `base` (by default the working folder), else "~/…", else absolute.
[[nodiscard]] QString displayPath(const QString &path, const QString &base = {});

/// The `muster` or `muster-gui` that belongs with the running program.
[[nodiscard]] QString siblingProgram(const QString &name);

} // namespace muster
