#pragma once

#include "core/guard/denials.h"

#include <QStringList>

namespace muster::guard {

struct DiffQuery
{
    QString role;
    QString ticket; ///< Empty for no limit of scope.
    QString base;   ///< Where given, the commits since it count as well as the work tree.
};

struct Violation
{
    QString path;
    Rule rule = Rule::Duty;
    QStringList owners; ///< By the surface map, where there is one.
};

struct DiffReport
{
    /// Without the team's records, such as the tickets, which change whoever is at work.
    QStringList changed;
    QList<Violation> violations;
    bool hasMap = false;
    /// "proposes" or "escalates" where the work waits for a decision; else empty.
    QString gate;
};

/// Holds what git says has changed, untracked files and both sides of a rename included, against one role's limits.
[[nodiscard]] Result<DiffReport> checkDiff(const Project &project, const DiffQuery &query);

} // namespace muster::guard
