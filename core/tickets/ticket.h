#pragma once

#include "core/tickets/evidence/checks.h"
#include "core/tickets/flow/workflow.h"
#include "core/tickets/log.h"
#include "core/tickets/records/packets.h"
#include "core/tickets/reports/report.h"

namespace muster::tickets {

inline const QString kSpecFile = u"spec.md"_s;

/// In the order of the board's columns.
enum class Stage { Draft, Ready, Tested, Escalated, Built, Rework, Approved, Done, Dropped };
inline constexpr std::array kStages = {Stage::Draft,  Stage::Ready,    Stage::Tested, Stage::Escalated, Stage::Built,
                                       Stage::Rework, Stage::Approved, Stage::Done,   Stage::Dropped};

/// Where one of a ticket's files is read from.
struct TicketFile
{
    QString name;
    /// Absolute. Several where no one checkout has all that was written to it.
    QStringList paths;
    bool isWhole = true; ///< The first of `paths` has all of it.
    bool isHere = true;  ///< That is in the project's own checkout.
    QString worktree;    ///< The other, linked worktree that it is read from, if any.
};

struct ReportFile
{
    QString name;
    Report report;
};

/// One agent's turn on a ticket.
struct Step
{
    ReportKind kind = ReportKind::Build;
    Assignee who;
    Round round;
    QString file;             ///< The name of its report.
    bool escalated = false;   ///< A build that was handed up from the one before.
    bool current = false;     ///< A review of the latest build.
    bool isStale = false;     ///< A current PASS, given to other code or other requirements than today's.
    bool failedTests = false; ///< A build whose last test run counts against it.
    qsizetype check = -1;     ///< The ticket's check that shows what its author was given, where there is one.
    qint64 time = 0;          ///< When its author ended, in milliseconds since the epoch; 0 where that is not known.
};

/// What an open ticket's checks say about its code as it is now.
struct Evidence
{
    /// The spec, files and folders that differ from what a PASS judged.
    QStringList changedSincePass;
    /// Its last test run, unless the code has changed since.
    std::optional<TestOutcome> tests;
    /// Files that its members changed outside the scope, and that still have that change.
    QStringList strays;
    /// The name of the worktree where it was built, while that work has not been merged.
    QString unmergedWorktree;
    /// Absolute: the files and folders on which all that depends.
    QStringList paths;
};

/// A question or a follow-up, and who wrote it where.
struct Raised
{
    Aside aside;
    QString role;
    QString file;
};

struct NextStep
{
    /// Builder, Tester or Reviewer. Manager where it can be closed; Planner where the lead has to write or decide.
    Duty duty = Duty::Planner;
    Assignee who;
    /// Further reviewers, who can run at the same time, each with its prompt.
    QList<std::pair<Assignee, QString>> alongside;
    QString reason; ///< For people.
    /// The one line that starts the agent: the folder, the role, the files to read.
    QString prompt;
};

/// A ticket's folder, read. Everything here is derived from its files.
struct Ticket
{
    QString slug;
    QString folder; ///< From the project's root, without a final slash.
    QString title;  ///< The spec's, else the slug.
    bool isArchived = false;
    bool hasSpec = false;
    Spec spec;
    /// The spec, then the reports in the order of the work.
    QList<TicketFile> files;
    QList<ReportFile> reports;
    /// The briefs of the spec, then the escalations of build.md.
    QList<records::Packet> packets;
    QList<Check> checks;
    /// A report or the checks cannot be read, or copies of one disagree.
    bool hasUnreadableReport = false;
    std::optional<LogRow> logRow;
    qint64 modified = 0; ///< When its newest file was written, in milliseconds since the epoch.

    qint64 created = 0; ///< The same for its folder, as far as this disk knows. Only while it is open.

    /// Files that cannot be read, and evidence that does not add up.
    QStringList problems;

    Suggestion routing;
    /// In the order in which they must have happened.
    QList<Step> steps;
    Evidence evidence;
    Stage stage = Stage::Draft;
    std::optional<NextStep> next; ///< Nothing once it is done or dropped.

    /// Nullptr where it has none of that name.
    [[nodiscard]] const TicketFile *file(const QString &name) const;
    /// Nullptr where there is none.
    [[nodiscard]] const Step *lastStep(ReportKind kind) const;
    /// Each reviewer's last round.
    [[nodiscard]] QList<const Step *> lastReviews() const;
    /// The last build, and each reviewer's last round.
    [[nodiscard]] QList<const Step *> standingSteps() const;
    /// What a review calls its last build. 0 before the first.
    [[nodiscard]] int buildNumber() const;
    /// Nothing where no test run is known for its code as it is, or was when it was closed.
    [[nodiscard]] std::optional<bool> verified() const;
    [[nodiscard]] bool isStale() const { return !evidence.changedSincePass.isEmpty(); }
    [[nodiscard]] bool canBeClosed() const { return next && next->duty == Duty::Manager; }
    /// Those that no note below them answers.
    [[nodiscard]] QList<Raised> questions() const;
    [[nodiscard]] QList<Raised> followUps() const;
    /// Whether it is open, and has a question or waits for a word from the person or their main conversation.
    [[nodiscard]] bool needsPerson() const;
    [[nodiscard]] int escalations() const;
    /// Summed over its builds; one that names no number counts as one.
    [[nodiscard]] int attempts() const;
    /// Who has it or will get it: the builder that is next, else the last one, else the suggested one.
    [[nodiscard]] Assignee builder() const;
    /// Its builder's. Nothing for the lead, and for a draft whose spec says too little to suggest one.
    [[nodiscard]] std::optional<Level> level() const;
    /// The linked worktree that holds its build, or else another of its files, or empty.
    [[nodiscard]] QString worktree() const;
};

/// As in JSON: "draft", "ready".
[[nodiscard]] QString nameOf(Stage stage);
/// For people.
[[nodiscard]] QString labelOf(Stage stage);
/// "mid", or "cli-developer (senior)".
[[nodiscard]] QString labelOf(const Assignee &assignee);
/// As verdictWord(), or "stale". Where there is none: "awaited" from the owner, else "unknown".
[[nodiscard]] QString verdictLabel(const Step &step);
/// "verified", "not verified", "tests fail" or "tests fail anyway". Empty before the first build.
[[nodiscard]] QString verifiedLabel(const Ticket &ticket);
/// "build DONE, reviewer FAIL": its standing steps.
[[nodiscard]] QString verdictsLabel(const Ticket &ticket);
/// "mid asks (build.md:4): …".
[[nodiscard]] QString describe(const Raised &raised);
/// How long ago it last changed: "5 min", "3 d".
[[nodiscard]] QString ageLabel(const Ticket &ticket);

} // namespace muster::tickets
