#pragma once

#include "core/base/result.h"

#include <functional>

namespace muster {

/// What stands where two copies say different things in the same place.
using Disagreement = std::function<QString(const QString &ours, const QString &theirs)>;

/// Two stretches of Markdown that were written in the same place, as one. What both have stands once. Sections that
/// only one has stay whole, in the order of the numbers in their headings. One without a number, such as a note that
/// answers a build, goes last.
[[nodiscard]] QString unite(const QString &ours, const QString &theirs, const Disagreement &disagreement);

/// A Referee (merge.h) for copies of a file, which leaves to `disagreement` only lines that both really changed.
[[nodiscard]] QString settle(const Disagreement &disagreement, const QString &base, const QString &ours,
                             const QString &theirs);

/// A log in which git has left conflict markers, as both branches meant it. Any other text comes back as it is.
[[nodiscard]] QString withConflictsUnited(const QString &text);

} // namespace muster
