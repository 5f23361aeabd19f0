#pragma once

#include "core/files/read.h"

#include <QStringList>

#include <stop_token>

namespace muster {

/// Runs git in `folder` and returns its output. It runs no hook or file monitor, fetches nothing, and ignores the
/// variables by which a calling git names its own repository. An exit status above `worstStatus` is an error, with
/// git's own message.
[[nodiscard]] Result<QByteArray> runGit(const QString &folder, const QStringList &arguments, int worstStatus = 0,
                                        const std::stop_token &stop = {});

/// As runGit(), for a command such as `status` that reads the work tree, and so would run the repository's filters.
[[nodiscard]] Result<QByteArray> runGitUnfiltered(const QString &folder, const QStringList &arguments);

/// What a command printed under `-z`.
[[nodiscard]] QStringList recordsOf(const QByteArray &output);

/// Empty where the repository around `folder` has no such commit.
[[nodiscard]] Result<QString> commitNamed(const QString &folder, const QString &name);

/// What each of the paths, which start at `folder`, holds in the commit.
[[nodiscard]] Result<QList<Contents>> filesAt(const QString &folder, const QString &commit, const QStringList &paths);

} // namespace muster
