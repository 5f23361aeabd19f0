#include "tests/conformance/apiserver.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QUuid>

namespace muster::test::conformance {
namespace {

constexpr int kOutputTokens = 50;

QByteArray httpResponse(const QByteArray &status, const QByteArray &type = "text/plain", const QByteArray &body = {})
{
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Type: " + type
           + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray jsonResponse(const Json &json)
{
    return httpResponse("200 OK", "application/json", toJsonText(json).toUtf8());
}

QByteArray serverEvent(const char *type, Json data = Json::object())
{
    data["type"] = type;
    return QByteArray("event: ") + type + "\ndata: " + toJsonText(data, -1).toUtf8() + '\n';
}

QByteArray eventsOf(const Json &message)
{
    Json opening = message;
    opening.update({{"content", Json::array()}, {"stop_reason", nullptr}});
    opening["usage"]["output_tokens"] = 1;
    QByteArray events = serverEvent("message_start", {{"message", opening}});
    int index = 0;
    for (Json block : message["content"]) {
        const Json delta = block.contains("text")
                               ? Json{{"type", "text_delta"}, {"text", std::exchange(block["text"], "")}}
                               : Json{{"type", "input_json_delta"},
                                      {"partial_json", std::exchange(block["input"], Json::object()).dump()}};
        events += serverEvent("content_block_start", {{"index", index}, {"content_block", block}});
        events += serverEvent("content_block_delta", {{"index", index}, {"delta", delta}});
        events += serverEvent("content_block_stop", {{"index", index++}});
    }
    events += serverEvent("message_delta", {{"delta", {{"stop_reason", message["stop_reason"]}}},
                                            {"usage", {{"output_tokens", kOutputTokens}}}});
    return events + serverEvent("message_stop");
}

} // namespace

ApiServer::ApiServer(ScriptedModel &model, int contextTokens)
    : m_model(model)
    , m_contextTokens(contextTokens)
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback: %s", qUtf8Printable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { readRequest(*socket); });
    });
}

QString ApiServer::url() const
{
    return QString("http://127.0.0.1:%1").arg(m_server.serverPort());
}

void ApiServer::readRequest(QTcpSocket &socket)
{
    static const QRegularExpression lengthHeader(R"(\ncontent-length: *(\d+))",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QByteArray received = socket.peek(socket.bytesAvailable());
    const qsizetype headerEnd = received.indexOf("\r\n\r\n");
    const QByteArray body = received.mid(headerEnd + 4);
    if (headerEnd < 0 || body.size() < lengthHeader.match(received.left(headerEnd)).captured(1).toInt())
        return;
    socket.skip(received.size());
    socket.write(respond(received.left(headerEnd).split(' ').value(1), body));
    socket.disconnectFromHost();
}

QByteArray ApiServer::respond(const QByteArray &target, const QByteArray &body)
{
    if (!target.startsWith('/')) {
        m_refusedHosts.append(target);
        return httpResponse("403 Forbidden");
    }
    if (target.startsWith("/v1/messages/count_tokens"))
        return jsonResponse({{"input_tokens", 100}});
    const Result<Json> request = parseJson(body);
    if (!target.startsWith("/v1/messages") || !request)
        return httpResponse("404 Not Found");

    const Json blocks = m_model.reply(*request);
    const Json message = {{"id", "msg_" + QUuid::createUuid().toString(QUuid::Id128)},
                          {"type", "message"},
                          {"role", "assistant"},
                          {"model", valueAt(*request, "model")},
                          {"content", blocks},
                          {"stop_reason", blocks.back()["type"] == "tool_use" ? "tool_use" : "end_turn"},
                          {"usage",
                           {{"input_tokens", 100},
                            {"output_tokens", kOutputTokens},
                            {"cache_creation_input_tokens", 20},
                            {"cache_read_input_tokens", m_contextTokens}}}};
    return valueAt(*request, "stream") == true ? httpResponse("200 OK", "text/event-stream", eventsOf(message))
                                               : jsonResponse(message);
}

} // namespace muster::test::conformance
