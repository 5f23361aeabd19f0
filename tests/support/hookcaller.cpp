#include "tests/support/hookcaller.h"

#include "core/guard/hook.h"

#include <QDateTime>
#include <QThread>
#include <QUuid>

namespace muster::test {
namespace {

QString ruleNamedIn(const QString &reason)
{
    return reason.section("Muster guard (", 1).section(')', 0, 0);
}

} // namespace

HookCaller::HookCaller(const Sandbox &box)
    : folder(box.root())
    , m_box(box)
{}

HookCaller HookCaller::start(const QString &type, const QString &prompt, const QString &model)
{
    HookCaller agent(m_box);
    agent.m_type = type;
    agent.id = QUuid::createUuid().toString(QUuid::Id128);
    m_callId = "toolu_" + agent.id;
    call("Agent", {{"subagent_type", type}, {"prompt", prompt}, {"model", textOrNull(model)}});
    agent.answer = answer;
    m_box.write(m_box.home() + "/session/subagents/agent-" + agent.id + ".meta.json",
                toJsonText({{"agentType", type}, {"toolUseId", m_callId}}).toUtf8());
    return agent;
}

Json HookCaller::inputFor(const QString &event, const QString &tool, const Json &arguments) const
{
    Json input = {{"session_id", "session"}, {"transcript_path", m_box.home() + "/session.jsonl"}, {"cwd", folder}};
    if (!id.isEmpty())
        input.update({{"agent_id", id}, {"agent_type", m_type}});
    input.update(
        {{"hook_event_name", event}, {"tool_name", tool}, {"tool_input", arguments}, {"tool_use_id", m_callId}});
    return input;
}

QString HookCaller::call(const QString &tool, const Json &arguments, const QString &event)
{
    return send(toJsonText(inputFor(event, tool, arguments), -1).toUtf8());
}

void HookCaller::addToTranscript(const Json &block) const
{
    const Json line = {{"timestamp", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                       {"cwd", folder},
                       {"message", {{"content", Json::array({block})}}}};
    m_box.append(m_box.home() + (id.isEmpty() ? "/session.jsonl" : "/session/subagents/agent-" + id + ".jsonl"),
                 toJsonText(line, -1).trimmed().toUtf8() + '\n');
}

QString HookCaller::perform(const QString &tool, const Json &arguments, const std::function<void()> &effect)
{
    // A file's clock is coarser than the transcript's.
    constexpr int kTickMilliseconds = 12;
    const QString callId = QUuid::createUuid().toString(QUuid::Id128);
    addToTranscript({{"type", "tool_use"}, {"id", callId}, {"name", tool}, {"input", arguments}});
    QString before = call(tool, arguments);
    if (before == "allowed") {
        QThread::msleep(kTickMilliseconds);
        effect();
        call(tool, arguments, "PostToolUse");
    }
    addToTranscript({{"type", "tool_result"}, {"tool_use_id", callId}});
    return before;
}

QString HookCaller::stop()
{
    Json input = inputFor("SubagentStop");
    input["stop_hook_active"] = m_wasSentBack;
    send(toJsonText(input, -1).toUtf8());
    m_wasSentBack = answer.contains("\"block\"");
    return verdict();
}

QString HookCaller::send(const QByteArray &input)
{
    answer = guard::answerHook(input);
    return verdict();
}

QString HookCaller::verdict() const
{
    // Claude Code takes an answer that is not JSON as a note, and goes on.
    const Json reply = parseJson(answer.toUtf8()).value_or(Json());
    const Json &forTool = valueAt(reply, "hookSpecificOutput");
    if (textAt(forTool, "permissionDecision") == "deny")
        return ruleNamedIn(textAt(forTool, "permissionDecisionReason"));
    if (textAt(reply, "decision") == "block")
        return ruleNamedIn(textAt(reply, "reason"));
    return reply.contains("systemMessage") ? "warned" : "allowed";
}

} // namespace muster::test
