#pragma once

#include "core/project/listing.h"
#include "core/team/surfaces/surfacemap.h"

#include <QMap>

namespace muster::guard {

struct SurfaceReport
{
    /// Errors first, then warnings, which are only notes.
    Problems problems;
    /// An owner -> how many files it claims.
    QMap<QString, int> fileCounts;

    [[nodiscard]] int failures() const { return countErrors(problems); }
};

/// Holds the map against the project: overlaps, unowned files, a roster that disagrees with the agent files, reviewers
/// with a surface, authority that governs nothing, and repeated decision numbers. `files` is from listFiles().
[[nodiscard]] SurfaceReport checkSurfaces(const QString &root, const surfaces::SurfaceMap &map, const FileList &files);

} // namespace muster::guard
