#include "core/claude/hookinput.h"

#include "core/base/limits.h"

#include <QDir>
#include <QJsonDocument>

namespace muster {

QString HookInput::file() const
{
    const QString path = argument(tool == u"NotebookEdit" ? u"notebook_path" : u"file_path");
    return path.isEmpty() ? path : QDir(folder).absoluteFilePath(path);
}

bool HookInput::editsFile() const
{
    return tool == u"Write" || tool == u"Edit" || tool == u"MultiEdit" || tool == u"NotebookEdit";
}

Result<HookInput> parseHookInput(const QByteArray &bytes)
{
    if (bytes.size() > kMaxHookInputBytes)
        return fail(u"the hook's input is larger than the limit of %1 MiB"_s.arg(kMaxHookInputBytes / kMebibyte));
    // Qt's parser, because it takes the half of an emoji that a model sometimes writes and parseJson() refuses.
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        return fail(u"the hook's input is cut off or is not a JSON object (%1)"_s.arg(
            document.isNull() ? error.errorString() : u"it is a list"_s));

    const QJsonObject json = document.object();
    const auto text = [&](QStringView key) { return json.value(key).toString(); };
    return HookInput{.event = text(u"hook_event_name"),
                     .session = text(u"session_id"),
                     .transcript = text(u"transcript_path"),
                     .folder = QDir(text(u"cwd")).absolutePath(),
                     .agentId = text(u"agent_id"),
                     .agentType = text(u"agent_type"),
                     .tool = text(u"tool_name"),
                     .toolUseId = text(u"tool_use_id"),
                     .arguments = json.value(u"tool_input").toObject(),
                     .wasSentBack = json.value(u"stop_hook_active").toBool()};
}

} // namespace muster
