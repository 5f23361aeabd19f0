#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// Sends the guard the events that Claude Code would for one agent, or for the main conversation, in this process.
/// Each call gives the name of the rule that refused it, "warned" where the guard failed and let it through, or
/// "allowed".
class HookCaller
{
public:
    explicit HookCaller(const Sandbox &box);

    /// Starts a subagent, leaving the files that Claude Code does. Its `answer` is the guard's to the start.
    [[nodiscard]] HookCaller start(const QString &type, const QString &prompt = "Go.", const QString &model = {});

    QString bash(const QString &command) { return call("Bash", {{"command", command}}); }
    QString write(const QString &file) { return call("Write", {{"file_path", m_box.path(file)}, {"content", "x"}}); }
    QString call(const QString &tool, const Json &arguments, const QString &event = "PreToolUse");
    QString send(const QByteArray &input);
    /// A whole call: unless the guard refuses it, `effect` runs, and the call is in the agent's transcript.
    QString perform(const QString &tool, const Json &arguments, const std::function<void()> &effect);
    QString begin() { return call({}, {}, "SubagentStart"); }
    /// As Claude Code does, it says so where the agent has been sent back before.
    QString stop();

    [[nodiscard]] Json inputFor(const QString &event, const QString &tool = {}, const Json &arguments = {}) const;
    [[nodiscard]] QString verdict() const;

    QString id;
    QString folder;
    QString answer; ///< The guard's last, as it printed it.

private:
    void addToTranscript(const Json &block) const;

    const Sandbox &m_box;
    QString m_type;
    QString m_callId;
    bool m_wasSentBack = false;
};

} // namespace muster::test
