#pragma once

#include "core/files/lineedits.h"

#include <functional>

namespace muster {

/// Decides a stretch that both sides changed, differently. `base` is empty where both added lines at one place.
using Referee = std::function<QString(const QString &base, const QString &ours, const QString &theirs)>;

/// Combines two texts that each grew from `base`. Changes to neighbouring lines are no conflict. Without a referee,
/// additions at one place follow each other, and any other dispute becomes an overlap.
[[nodiscard]] QString mergeTexts(const QString &base, const QString &ours, const QString &theirs,
                                 const Referee &referee = {});

/// Both versions of some lines, between markers that say whose they are.
[[nodiscard]] QString overlapOf(const QString &ourName, const QString &ours, const QString &theirName,
                                const QString &theirs);
/// Where the first overlap starts, or -1.
[[nodiscard]] qsizetype findOverlap(const QString &text);
[[nodiscard]] bool isOverlapMarker(QStringView line);

enum class Keep { Ours, Theirs, Both };
[[nodiscard]] QString resolveOverlaps(const QString &text, Keep keep);

} // namespace muster
