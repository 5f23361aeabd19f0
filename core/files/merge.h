#pragma once

#include "core/base/result.h"

namespace muster {

/// The "@@" hunks of a unified diff between two texts.
[[nodiscard]] Result<QString> diffHunks(const QString &before, const QString &after);

struct Merged
{
    /// Where there are conflicts it holds both sides, between git's conflict markers.
    QString text;
    int conflicts = 0;
};

/// Combines two texts that each grew from `base`.
[[nodiscard]] Result<Merged> mergeTexts(const QString &base, const QString &ours, const QString &theirs);

} // namespace muster
