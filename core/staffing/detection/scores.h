#pragma once

#include "core/staffing/detection/survey.h"

namespace muster::detection {

struct Score
{
    double points = 0;
    QStringList evidence; ///< Strongest first.
};

struct Scores
{
    QHash<QString, Score> byName; ///< Of each kind and risk that a rule spoke for.
    QStringList frameworks;
    QStringList frameworkEvidence;
};

/// Asks every rule about the root and the largest packages. Gives up early on `stop`.
[[nodiscard]] Scores scoreRules(const Survey &survey, const std::stop_token &stop);

} // namespace muster::detection
