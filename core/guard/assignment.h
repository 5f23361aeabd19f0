#pragma once

#include "core/guard/hookinput.h"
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
};

/// The project's tickets that a prompt names, by their folder or as "ticket <slug>", in order.
[[nodiscard]] QStringList ticketsNamedIn(const QString &prompt, const QString &root);

/// `report` is the name of the file that the agent owes each ticket.
[[nodiscard]] Assignment assignmentOn(const QStringList &tickets, const QString &root, const QString &report);

/// `key` is the id of the call that starts the agent or, for new work to a running one, the agent's own id.
void rememberAssignment(Memory &memory, const QString &key, const Assignment &assignment);

/// That of the subagent who is calling.
[[nodiscard]] Assignment recallAssignment(Memory &memory, const HookInput &input, const QString &root);

/// The type of a subagent of this session, by its id.
[[nodiscard]] QString typeOfAgent(const HookInput &input, const QString &agentId);

} // namespace muster::guard
