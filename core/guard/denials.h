#pragma once

#include "core/project/project.h"
#include "core/team/catalog/role.h"

#include <QDateTime>
#include <QList>

#include <optional>

namespace muster::guard {

enum class Rule {
    Duty,
    Scope,
    Surface,
    Ceiling,
    Committer,
    TeamFiles,
    Evidence,
    OthersWork,
    Changed, ///< Found when the member stopped.
    DraftSpec,
    Waiting,
    Ladder,
    CatchAll,
    Report,
    Delete,
    ForcePush,
    Secret,
    Stale,
    TestsFirst,
    Unchecked, ///< The guard could not tell, and says why.
};

struct Denial
{
    Rule rule = Rule::Duty;
    /// The path, ticket or git command. Never a whole command line, which may hold a secret.
    QString subject;
    /// For the agent: what is wrong, and what to do instead.
    QString reason;
};

/// Nothing where the guard has no objection.
using Objection = std::optional<Denial>;

struct LoggedDenial
{
    QDateTime time;
    QString agent; ///< Empty for the main conversation.
    QString tool;
    QString ticket;
    Denial denial;
};

/// As in the log and in messages to agents, such as "scope".
[[nodiscard]] QString nameOf(Rule rule);
using muster::nameOf;
/// For people.
[[nodiscard]] QString labelOf(Rule rule);

/// The folder of the user's state that holds the log of all the project's checkouts. Creates it.
[[nodiscard]] Result<QString> guardStateDir(const Project &project);
[[nodiscard]] Result<QString> denialLogPath(const Project &project);

/// Safe from several processes at once. The log keeps about the last two thousand.
[[nodiscard]] Result<> logDenial(const Project &project, const LoggedDenial &entry);

/// Newest first.
[[nodiscard]] Result<QList<LoggedDenial>> readDenials(const Project &project);

} // namespace muster::guard
