#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace muster {

/// Something about a team's files that will not load, will not bind, or will not do what its author expects.
struct Problem
{
    enum Severity { Error, Warning };

    /// How check::planFixes() mends it.
    enum class Remedy { None, MendAgent, StaffAgain, ImportAgentsFile };

    Severity severity = Error;
    QString code; ///< Such as "agent-not-loaded". Never translated.
    QString path; ///< Absolute from a check of the project; from its root in a surface map.
    int line = 0; ///< From 1; 0 where there is none.
    QString message;
    Remedy remedy = Remedy::None;
    QStringList files; ///< The project's files that it is about.

    bool operator==(const Problem &) const = default;
};

using Problems = QList<Problem>;

[[nodiscard]] int countErrors(const Problems &problems);
[[nodiscard]] int countFixable(const Problems &problems);
/// Such as "2 errors, 1 warning".
[[nodiscard]] QString tally(const Problems &problems);

} // namespace muster
