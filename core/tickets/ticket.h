#pragma once

#include "core/tickets/flow/workflow.h"
#include "core/tickets/log.h"
#include "core/tickets/records/packets.h"
#include "core/tickets/reports/report.h"

namespace muster::tickets {

inline const QString kSpecFile = u"spec.md"_s;

/// In the order of the board's columns.
enum class Stage { Draft, Ready, Tested, Escalated, Built, Rework, Approved, Done };
inline constexpr std::array<Stage, 8> kStages = {Stage::Draft, Stage::Ready,  Stage::Tested,   Stage::Escalated,
                                                 Stage::Built, Stage::Rework, Stage::Approved, Stage::Done};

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
    QString file;           ///< The name of its report.
    bool escalated = false; ///< A build that was handed up from the one before.
    bool current = false;   ///< A review of the latest build.
};

struct NextStep
{
    /// Builder, Tester, Reviewer or Manager; Planner where the lead has to write or decide something.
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
    QString title; ///< The spec's, else the slug.
    bool hasSpec = false;
    Spec spec;
    /// The spec, then the reports in the order of the work.
    QList<TicketFile> files;
    QList<ReportFile> reports;
    /// The briefs of the spec, then the escalations of build.md.
    QList<records::Packet> packets;
    /// A report cannot be read, or its copies disagree.
    bool hasUnreadableReport = false;
    std::optional<LogRow> logRow;
    qint64 modified = 0; ///< When its newest file was written, in milliseconds since the epoch.

    /// Files that cannot be read, and evidence that does not add up.
    QStringList problems;

    Suggestion routing;
    /// In the order in which they must have happened.
    QList<Step> steps;
    Stage stage = Stage::Draft;
    std::optional<NextStep> next; ///< Nothing once it is done.

    /// From the project's root, without a final slash.
    [[nodiscard]] QString folder() const;
    /// Nullptr where it has none of that name.
    [[nodiscard]] const TicketFile *file(const QString &name) const;
    /// Nullptr where there is none.
    [[nodiscard]] const Step *lastStep(ReportKind kind) const;
    /// Each reviewer's last round.
    [[nodiscard]] QList<const Step *> lastReviews() const;
    /// The last build, and each reviewer's last round.
    [[nodiscard]] QList<const Step *> standingSteps() const;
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
/// As verdictWord(). Where there is none: "awaited" from the owner, else "unknown".
[[nodiscard]] QString verdictLabel(const Step &step);
/// "build DONE, reviewer FAIL": its standing steps.
[[nodiscard]] QString verdictsLabel(const Ticket &ticket);
/// How long ago it last changed: "5 min", "3 d".
[[nodiscard]] QString ageLabel(const Ticket &ticket);

} // namespace muster::tickets
