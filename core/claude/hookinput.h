#pragma once

#include "core/base/result.h"

#include <QHash>

namespace muster {

/// What Claude Code tells a hook.
struct HookInput
{
    QString event;
    QString session;
    QString transcript;
    QString folder;
    /// Only a subagent has one. The main conversation may have a type, when it was started as an agent.
    QString agentId;
    QString agentType;
    QString tool;
    QString toolUseId;
    /// The tool's arguments. One that is not text is empty.
    QHash<QString, QString> arguments;
    QString prompt; ///< What was typed, at UserPromptSubmit.
    bool wasSentBack = false;
    /// The command has not ended yet, though its call has.
    bool runsInBackground = false;

    [[nodiscard]] QString argument(QStringView name) const { return arguments.value(name.toString()); }
    /// The absolute path that a file tool is given.
    [[nodiscard]] QString file() const;

    [[nodiscard]] bool isSubagent() const { return !agentId.isEmpty(); }
    [[nodiscard]] bool editsFile() const;
    [[nodiscard]] bool runsShell() const { return tool == u"Bash" || tool == u"Monitor"; }
    [[nodiscard]] bool startsAgent() const { return tool == u"Agent" || tool == u"Task"; }
};

[[nodiscard]] Result<HookInput> parseHookInput(const QByteArray &bytes);

} // namespace muster
