#include "app/mcp/server.h"

#include "app/mcp/tools.h"
#include "core/base/limits.h"

namespace muster::mcp {
namespace {

enum RpcError { ParseError = -32700, InvalidRequest = -32600, MethodNotFound = -32601, InvalidParams = -32602 };

Json failure(const Json &id, RpcError code, const QString &message)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", message}}}};
}

Json success(const Json &id, const Json &result)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

Json greeting(const Json &params)
{
    // Oldest first. Listing and calling tools is the same in all of them.
    const QStringList versions = {u"2024-11-05"_s, u"2025-03-26"_s, u"2025-06-18"_s, u"2025-11-25"_s};
    const QString wanted = textAt(params, "protocolVersion");
    return {{"protocolVersion", versions.contains(wanted) ? wanted : versions.last()},
            {"capabilities", {{"tools", Json::object()}}},
            {"serverInfo", {{"name", "muster"}, {"version", MUSTER_VERSION}}}};
}

Json call(const Project &project, const Json &id, const Json &params)
{
    const QString name = textAt(params, "name");
    const Json &arguments = valueAt(params, "arguments");
    const std::optional<Result<Json>> outcome =
        callTool(project, name, arguments.is_null() ? Json::object() : arguments);
    if (!outcome)
        return failure(id, InvalidParams, u"Unknown tool: "_s + name);
    const QString text = *outcome ? toJsonText(**outcome, -1).trimmed() : outcome->error().message;
    return success(
        id, {{"content", Json::array({{{"type", "text"}, {"text", text}}})}, {"isError", !outcome->has_value()}});
}

std::optional<Json> answerRequest(const Project &project, const Json &request)
{
    const Json &id = valueAt(request, "id");
    const QString method = textAt(request, "method");
    const bool isResponse = request.contains("result") || request.contains("error");
    if (isResponse || (!method.isEmpty() && !request.contains("id")))
        return std::nullopt;
    if (method.isEmpty())
        return failure(id, InvalidRequest, u"A request is an object with a method."_s);

    const Json &params = valueAt(request, "params");
    if (method == u"initialize")
        return success(id, greeting(params));
    if (method == u"ping")
        return success(id, Json::object());
    if (method == u"tools/list")
        return success(id, {{"tools", toolList()}});
    if (method == u"tools/call")
        return call(project, id, params);
    return failure(id, MethodNotFound, u"Unknown method: "_s + method);
}

} // namespace

std::optional<Json> answer(const Project &project, QByteArrayView message)
{
    if (message.size() > kMaxFileBytes)
        return failure({}, InvalidRequest, u"A message may be at most %1 MiB."_s.arg(kMaxFileBytes / kMebibyte));
    const Result<Json> parsed = parseJson(message);
    if (!parsed)
        return failure({}, ParseError, parsed.error().message);
    if (!parsed->is_array() || parsed->empty())
        return answerRequest(project, *parsed);

    // Version 2025-03-26 allows a batch.
    Json replies = Json::array();
    for (const Json &request : *parsed) {
        if (const std::optional<Json> reply = answerRequest(project, request))
            replies.push_back(*reply);
    }
    return replies.empty() ? std::nullopt : std::optional(replies);
}

} // namespace muster::mcp
