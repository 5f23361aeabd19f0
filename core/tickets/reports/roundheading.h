#pragma once

#include "core/tickets/reports/report.h"

namespace muster::tickets {

/// What a heading such as "Build 2: mid (sonnet)" or "Re-review" says about the round below it.
struct RoundHeading
{
    QString label; ///< Its words up to any colon, dash or bracket.
    QString author;
    std::optional<Level> level;
    int number = 0;
    int build = 0;
    /// It says that it follows another round, as "Re-review" and "Rework" do.
    bool isRepeat = false;
    bool isSigned = false;
};

/// Nothing where it has words that no round's heading has, as "Build output" and "Review 1 findings" do.
[[nodiscard]] std::optional<RoundHeading> roundHeadingOf(ReportKind kind, QStringView title);

/// The heading that prompts teach for such a round.
[[nodiscard]] QString headingFor(ReportKind kind, int number, const QString &role, int build);

} // namespace muster::tickets
