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
    QString call; ///< The id of the call that started it, once Claude Code has written that down.
};

/// The project's tickets that a prompt names, by their folder or as "ticket <slug>", in order.
[[nodiscard]] QStringList ticketsNamedIn(const QString &prompt, const Project &project);

/// Differs whenever what any checkout has written to the ticket's file does. Empty where there is no such file.
[[nodiscard]] QString fingerprintOf(const Project &project, const QString &slug, const QString &name);
/// `report` is the name of the file that the agent owes each ticket.
[[nodiscard]] Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report);

/// `call` is the id of the call that started the agent.
void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment);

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
