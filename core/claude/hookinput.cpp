#include "core/claude/hookinput.h"

#include "core/base/limits.h"
#include "core/claude/jsonlines.h"

#include <QDir>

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
    simdjson::dom::parser parser;
    simdjson::dom::object json;
    if (parseObject(parser, {bytes.constData(), size_t(bytes.size())}).get(json) != simdjson::SUCCESS)
        return fail(u"the hook's input is cut off or is not a JSON object"_s);

    HookInput input{.event = textFrom(json["hook_event_name"]),
                    .session = textFrom(json["session_id"]),
                    .transcript = textFrom(json["transcript_path"]),
                    .folder = QDir(textFrom(json["cwd"])).absolutePath(),
                    .agentId = textFrom(json["agent_id"]),
                    .agentType = textFrom(json["agent_type"]),
                    .tool = textFrom(json["tool_name"]),
                    .toolUseId = textFrom(json["tool_use_id"]),
                    .prompt = textFrom(json["prompt"]),
                    .wasSentBack = isTrue(json["stop_hook_active"]),
                    .runsInBackground = isTrue(json["tool_input"]["run_in_background"])
                                        || !stringOf(json["tool_response"]["backgroundTaskId"]).empty()};
    if (simdjson::dom::object arguments; json["tool_input"].get(arguments) == simdjson::SUCCESS) {
        for (auto [name, value] : arguments)
            input.arguments.insert(QString::fromUtf8(name.data(), qsizetype(name.size())),
                                   textFrom(simdjson::dom::element(value)));
    }
    return input;
}

} // namespace muster
