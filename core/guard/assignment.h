#pragma once

#include "core/claude/hookinput.h"
#include "core/guard/memory.h"
#include "core/tickets/evidence/checks.h"

#include <QMap>

namespace muster::guard {

/// What an agent was started for.
struct Assignment
{
    /// The role that it acts in, where that is not its type: a fork keeps its parent's.
    QString role;
    QStringList tickets;
    /// A ticket -> the fingerprint of the agent's report when it started.
    QMap<QString, QString> reportsBefore;
    QString call;  ///< The id of the call that started it, once Claude Code has written that down.
    QString model; ///< Where that call names one.
    /// False for a later prompt in a conversation with a role, which may be only a question.
    bool owesReport = true;
};

/// The project's tickets that a prompt names, by their folder or as "ticket <slug>", in order.
[[nodiscard]] QStringList ticketsNamedIn(const QString &prompt, const Project &project);

/// The length and the digest of the text, less any blank lines at its end.
[[nodiscard]] QString fingerprintOfReport(const QString &text);
/// The start of `text` that has that fingerprint. Nothing where more was done than to append to it.
[[nodiscard]] std::optional<QString> earlierPartOf(const QString &text, const QString &fingerprint);
/// `report` is the name of the file that the agent owes each ticket.
[[nodiscard]] Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report);

/// Those of all its tickets. One whose checks cannot be read has none.
[[nodiscard]] QList<tickets::Check> checksOf(const Assignment &assignment, const Project &project);

/// `call` is the id of the call that started the agent.
void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment);

/// Nothing where the hook did not see that call.
[[nodiscard]] std::optional<Assignment> assignmentOfCall(Memory &memory, const QString &call);

struct Addressee
{
    QString type;
    QString call; ///< The id of the call that starts or started it.
};

/// The agent that a call starts, or sends a message to. Notes the name that a new one is given.
[[nodiscard]] Addressee addresseeOf(const HookInput &input, Memory &memory);

/// Nothing where no agent was given that name.
[[nodiscard]] std::optional<Addressee> agentNamed(const QString &name, Memory &memory);

} // namespace muster::guard
