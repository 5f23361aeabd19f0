#pragma once

#include "core/base/result.h"

#include <array>
#include <optional>

/// The names of the reports in a ticket's folder.
namespace muster {

enum class ReportKind { Scout, Tests, Build, Review };

/// In the order of the work.
inline constexpr std::array kReportKinds = {ReportKind::Scout, ReportKind::Tests, ReportKind::Build,
                                            ReportKind::Review};

[[nodiscard]] QString nameOf(ReportKind kind);
/// Such as "build.md".
[[nodiscard]] QString reportFileOf(ReportKind kind);
/// The reverse, for a name in any letter case. Nothing for the spec and for other documents.
[[nodiscard]] std::optional<ReportKind> reportKindOf(const QString &fileName);

/// The report of a further reviewer, or for an empty name that of the team's own.
[[nodiscard]] QString reviewFileOf(const QString &reviewer);
/// The reverse, for a name in any letter case. Nothing where it is not a review's.
[[nodiscard]] std::optional<QString> reviewerOfFile(const QString &fileName);

} // namespace muster
