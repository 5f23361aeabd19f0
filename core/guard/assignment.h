#pragma once

#include "core/claude/hookinput.h"
#include "core/guard/memory.h"

#include <QMap>

namespace muster::guard {

/// What a subagent was started for.
struct Assignment
{
    /// The role that it acts in, where that is not its type: a fork keeps its parent's.
    QString role;
    QStringList tickets;
    /// A ticket -> the fingerprint of the agent's report when it started.
    QMap<QString, QString> reportsBefore;
    QString call;  ///< The id of the call that started it, once Claude Code has written that down.
    QString model; ///< Where that call names one.
};

/// The project's own where the agent is in none of its checkouts.
[[nodiscard]] Checkout checkoutOfAgent(const HookInput &input, const Project &project);

/// The project's tickets that a prompt names, by their folder or as "ticket <slug>", in order.
[[nodiscard]] QStringList ticketsNamedIn(const QString &prompt, const Project &project);

/// The text's length, a space and its digest: enough to tell later whether it was only appended to.
[[nodiscard]] QString fingerprintOfReport(const QString &text);
/// `report` is the name of the file that the agent owes each ticket.
[[nodiscard]] Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report);

/// `call` is the id of the call that started the agent.
void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment);

/// Nothing where the hook did not see that call.
[[nodiscard]] std::optional<Assignment> assignmentOfCall(Memory &memory, const QString &call);

/// That of the subagent who is calling.
[[nodiscard]] Assignment recallAssignment(Memory &memory, const HookInput &input, const Project &project);

struct Addressee
{
    QString type;
    QString call; ///< The id of the call that starts or started it.
};

/// The agent that a call starts, or sends a message to. Notes the name that a new one is given.
[[nodiscard]] Addressee addresseeOf(const HookInput &input, Memory &memory);

} // namespace muster::guard
