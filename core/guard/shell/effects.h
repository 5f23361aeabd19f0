#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace muster::guard {

/// Stands in a word for text that only running the command would tell.
constexpr QChar kUnknown = u'\uE000';

struct Write
{
    enum Kind {
        Change,
        Overwrite, ///< What it held is gone, as after `>` or `cp`.
        ChangeMode,
        Remove,
        RemoveTree,
        Restore, ///< Git puts the file, or all below the folder, back to a recorded state.
    };

    Kind kind = Change;
    /// Absolute, unless it starts with kUnknown. It may be a pattern that the shell expands.
    QString path;
    QString source; ///< What is copied or moved there.
    bool byGit = false;
    bool takesUntracked = false; ///< A Restore that also deletes what git does not track.

    [[nodiscard]] bool isVague() const { return path.contains(kUnknown); }
    [[nodiscard]] static bool removes(Kind action) { return action == Remove || action == RemoveTree; }
};

/// One program, as the shell would start it.
struct Call
{
    QStringList words;
    QString folder;
    QString input; ///< Its standard input, as far as that is known.
    QString inputFile;

    /// `path` as the program would take it.
    [[nodiscard]] QString absolute(const QString &path) const;
};

struct GitChange
{
    QString subcommand;
    QString folder;
    bool forcesPush = false;
    /// All that it does to the work tree is among the writes, as with `git mv`.
    bool namesFiles = false;
    qsizetype callsBefore = 0;
};

/// What a tool call would change.
struct Effects
{
    QList<Write> writes;
    QList<GitChange> gitChanges;
    /// Those that add, remove or upgrade a package.
    QList<Call> packageChanges;
    /// Every program that is started, in order; a wrapper such as `timeout` is followed by what it runs.
    QList<Call> calls;
};

/// For `command` run in `folder`. Fails where it nests too deep or is too long to follow.
[[nodiscard]] Result<Effects> effectsOf(const QString &command, const QString &folder);

} // namespace muster::guard
