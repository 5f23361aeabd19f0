#pragma once

#include "core/staffing/detection/facts.h"
#include "core/team/team.h"

namespace muster {

/// Where staffing starts from.
struct StartingPoint
{
    enum Source { Detected, Saved, Adopted };

    Team team;
    Source source = Detected;
    detection::Facts facts;
};

/// The team that accepting every default gives.
[[nodiscard]] Team proposeTeam(const detection::Facts &facts);

/// The saved answers; else those recovered from claude-stuffer's files; else what the folder suggests.
[[nodiscard]] Result<StartingPoint> findStartingPoint(const QString &root, const std::stop_token &stop = {});

} // namespace muster
