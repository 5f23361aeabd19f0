#pragma once

#include "core/team/catalog/role.h"
#include "core/team/reportfiles.h"

namespace muster::tickets {

using muster::ReportKind;
using muster::reportKindOf;

/// Pass is a review's PASS, a build's DONE and tests that are WRITTEN.
enum class Verdict { Unknown, Pass, Fail, Blocked, Partial };

enum class Cause { Unknown, Mechanical, Logic, Decision, Scope };

/// Whether no builder can get past it until the spec changes.
[[nodiscard]] constexpr bool needsLead(Cause cause)
{
    return cause == Cause::Decision || cause == Cause::Scope;
}

/// What one agent appended to a report in one run: a build, or a round of review.
struct Round
{
    int line = 1;
    int lastLine = 1;
    /// The word in its heading that stands where a role's name would; it may be anything.
    QString author;
    std::optional<Level> level;
    Verdict verdict = Verdict::Unknown;
    Cause cause = Cause::Unknown;
    QString summary; ///< What follows the verdict on its line.
    int attempts = 0;
    /// A build's own number, or that of the build that a review judged. 0 where it names none.
    int build = 0;
    /// The line of an "Architect note" that answers it, or 0.
    int noteLine = 0;
};

struct Report
{
    ReportKind kind = ReportKind::Build;
    /// Oldest first. Empty where the file holds nothing but a title.
    QList<Round> rounds;
    /// The line of a code fence that is never closed, and so hides all below it, or 0.
    int openFenceLine = 0;

    [[nodiscard]] Verdict lastVerdict() const { return rounds.isEmpty() ? Verdict::Unknown : rounds.last().verdict; }
};

/// Takes the headings that prompts teach and those that agents make up. Code, quotations and comments are never
/// verdicts. Fails only where the text nests past the limit.
[[nodiscard]] Result<Report> parseReport(ReportKind kind, const QString &text);

/// As reports spell it: "DONE", "FAIL", "WRITTEN". Empty for Verdict::Unknown.
[[nodiscard]] QString verdictWord(ReportKind kind, Verdict verdict);
/// Empty for Cause::Unknown.
[[nodiscard]] QString nameOf(Cause cause);
using muster::nameOf;

} // namespace muster::tickets
