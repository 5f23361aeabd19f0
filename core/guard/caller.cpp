#include "core/guard/caller.h"

#include "core/claude/transcript.h"

#include <QDeadlineTimer>
#include <QThread>

namespace muster::guard {
namespace {

constexpr std::chrono::milliseconds kPatience(500);
constexpr int kPollMilliseconds = 10;

} // namespace

QString Caller::awaitPrompt() const
{
    for (const QDeadlineTimer deadline(kPatience); !deadline.hasExpired(); QThread::msleep(kPollMilliseconds)) {
        if (const QString prompt = openingPromptOf(transcript); !prompt.isEmpty())
            return prompt;
    }
    return {};
}

Caller callerOf(const HookInput &input, const Team &team, Memory &memory)
{
    if (!input.isSubagent() && input.agentType.isEmpty())
        return {};
    Caller caller{input.isSubagent() ? input.agentId : input.session, input.agentType,
                  input.isSubagent() ? subagentTranscript(input.transcript, input.agentId) : input.transcript};
    // At its start an agent has no such file yet, and one that cannot be read is judged by its type alone.
    const SubagentMeta meta =
        input.isSubagent() ? readSubagentMeta(caller.transcript).value_or(SubagentMeta()) : SubagentMeta();
    QString call = meta.call;
    if (!meta.type.isEmpty())
        caller.role = meta.type;
    // A teammate goes by its name, which its id opens with.
    if (const auto teammate = call.isEmpty() && input.agentId.startsWith(u'a' + input.agentType + u'-')
                                  ? agentNamed(input.agentType, memory)
                                  : std::nullopt) {
        caller.role = teammate->type;
        call = teammate->call;
    }

    std::optional<Assignment> assignment = call.isEmpty() ? std::nullopt : assignmentOfCall(memory, call);
    if (!assignment)
        assignment = assignmentOfCall(memory, caller.id);
    caller.isAssigned = assignment.has_value();
    caller.assignment = assignment.value_or(Assignment{.call = caller.id});
    caller.role = caller.isFork() ? caller.assignment.role : team.roleOfType(caller.role);
    return caller;
}

} // namespace muster::guard
