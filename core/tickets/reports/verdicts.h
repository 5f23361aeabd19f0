#pragma once

#include "core/markdown/words.h"
#include "core/tickets/reports/report.h"

/// What the words of a report mean. parseReport() decides where to look for them.
namespace muster::tickets {

/// What a label or a heading is about.
enum class Topic {
    Aspect,        ///< Anything else, such as "Tests".
    Past,          ///< "Previous verdict".
    Blockers,      ///< "Must fix".
    AspectVerdict, ///< "Security verdict".
    Result,        ///< "Status": the round's own at its top, and an aspect's further down.
    OverallResult, ///< "Final decision".
    Consent,       ///< "Ready to merge", which takes yes or no.
    Verdict,
};

[[nodiscard]] Topic topicOf(QStringView label);

/// The verdict that `value` opens with, or nothing where it opens with other words. It is Verdict::Unknown where it
/// has a condition, or offers a choice.
[[nodiscard]] std::optional<Verdict> verdictIn(ReportKind kind, QStringView value);

/// As verdictIn(), for words without a label, which could as well be a sentence or pasted output.
[[nodiscard]] std::optional<Verdict> bareVerdictIn(ReportKind kind, QStringView line);

/// As verdictIn(), after a label such as "Summary", where "reject bad tokens" is a sentence and no verdict.
[[nodiscard]] std::optional<Verdict> resultIn(ReportKind kind, QStringView value);

/// As verdictIn(), after a label that plainly asks for one. "Yes" and "Ready" will then do.
[[nodiscard]] std::optional<Verdict> answerIn(ReportKind kind, QStringView value);

/// For "The verdict is …", and for "Verdict: …" as a later sentence of a line.
[[nodiscard]] std::optional<Verdict> verdictInSentence(ReportKind kind, QStringView line);

/// Whether the line carries on the one above with a condition, as "once the leak is fixed" does.
[[nodiscard]] bool opensCondition(QStringView line);

/// The same, for words that can hardly open anything else.
[[nodiscard]] bool isProviso(QStringView line);

/// Whether a label has a condition in brackets, as "Verdict (provisional)" has.
[[nodiscard]] bool isQualified(QStringView label);

/// Whether the line is about an earlier round, or about a run without the change.
[[nodiscard]] bool isAboutAnotherTime(QStringView line);

/// As "None" and "0" do.
[[nodiscard]] bool saysNothing(QStringView line);

/// Whether a field of a review, such as "Tests: 2 failed", says that something is amiss.
[[nodiscard]] bool reportsFailure(QStringView label, QStringView value);

/// Whether a line of prose says that the work is not fit, as "Do not merge" does.
[[nodiscard]] bool speaksAgainst(ReportKind kind, QStringView line);

/// The first level or model that is named.
[[nodiscard]] std::optional<Level> levelIn(const Words &words);

} // namespace muster::tickets
