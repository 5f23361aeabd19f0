#pragma once

#include "core/team/catalog/role.h"
#include "core/team/reportfiles.h"

namespace muster::tickets {

using muster::ReportKind;
using muster::reportKindOf;

/// From best to worst. Pass is a review's PASS, a build's DONE and tests that are WRITTEN.
enum class Verdict { Pass, Unknown, Partial, Blocked, Fail };

enum class Cause { Unknown, Mechanical, Logic, Decision, Scope };

/// Whether no builder can get past it until the spec changes.
[[nodiscard]] constexpr bool needsLead(Cause cause)
{
    return cause == Cause::Decision || cause == Cause::Scope;
}

/// Why a round's verdict is not certain.
struct Doubt
{
    /// From `Hidden` on, a part of the round cannot be seen at all.
    enum Kind { None, NoVerdict, NotPlain, Contradicted, Hidden, Swallowed, Conflict };

    Kind kind = None;
    int line = 0;
};

/// A `Question:` or a `Follow-up:` line.
struct Aside
{
    bool isQuestion = false;
    int line = 0;
    QString text;
};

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
    Doubt doubt;
    QList<Aside> asides;
};

struct Report
{
    ReportKind kind = ReportKind::Build;
    /// Oldest first. Empty where the file holds nothing but a title.
    QList<Round> rounds;
};

constexpr qsizetype kMostRounds = 1000;

/// A round's verdict is the worst that it states, and Pass only where that is stated plainly and nothing speaks against
/// it. Code, quotations and comments state nothing. Fails past kMostRounds.
[[nodiscard]] Result<Report> parseReport(ReportKind kind, const QString &text);

/// What is wrong and how to mend it, as "review.md:3: …". Empty for Doubt::None.
[[nodiscard]] QString describe(const Doubt &doubt, ReportKind kind, const QString &file);

/// As reports spell it: "DONE", "FAIL", "WRITTEN". Empty for Verdict::Unknown.
[[nodiscard]] QString verdictWord(ReportKind kind, Verdict verdict);
/// Empty for Cause::Unknown.
[[nodiscard]] QString nameOf(Cause cause);
using muster::nameOf;

} // namespace muster::tickets
