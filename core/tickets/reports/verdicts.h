#pragma once

#include "core/markdown/words.h"
#include "core/tickets/reports/report.h"

/// What the words of a report mean. parseReport() decides where to look for them.
namespace muster::tickets {

/// For what follows "Verdict:".
[[nodiscard]] Verdict verdictIn(ReportKind kind, QStringView value);

/// For an unlabelled line that opens a report, which could as well be a sentence or pasted output.
[[nodiscard]] Verdict bareVerdictIn(ReportKind kind, QStringView line);

/// For what follows "Cause:".
[[nodiscard]] Cause causeNamed(const Words &value);

/// For the prose of a report that has no "Cause:" line.
[[nodiscard]] Cause causeArgued(const QString &prose);

/// The first level or model that is named.
[[nodiscard]] std::optional<Level> levelIn(const Words &words);

} // namespace muster::tickets
