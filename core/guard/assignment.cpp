#include "core/guard/assignment.h"

#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/tickets/mentions.h"
#include "core/tickets/reader.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace muster::guard {
namespace {

constexpr qint64 kLongestOpeningLine = kMebibyte;

// Without its extension. Claude Code keeps a subagent's files in a folder named after the session's transcript.
QString agentFileStem(const HookInput &input, const QString &agentId)
{
    const QFileInfo transcript(input.transcript);
    return u"%1/%2/subagents/agent-%3"_s.arg(transcript.path(), transcript.completeBaseName(), agentId);
}

Json metaOf(const HookInput &input, const QString &agentId)
{
    return readJson(agentFileStem(input, agentId) + u".meta.json"_s).value_or(Json());
}

// The prompt that opens a subagent's transcript, which is written a moment after the agent starts.
QString openingPromptOf(const HookInput &input)
{
    QFile transcript(agentFileStem(input, input.agentId) + u".jsonl"_s);
    if (!QFileInfo(transcript).isFile() || !transcript.open(QIODevice::ReadOnly))
        return {};
    const QJsonValue content =
        QJsonDocument::fromJson(transcript.readLine(kLongestOpeningLine))[u"message"][u"content"];
    QString prompt = content.toString();
    for (const auto &block : content.toArray())
        prompt += block.toObject().value(u"text").toString() + u'\n';
    return prompt;
}

} // namespace

QStringList ticketsNamedIn(const QString &prompt, const Project &project)
{
    return tickets::slugsNamedIn(prompt, [&](const QString &slug) { return tickets::isTicket(project, slug); });
}

QString fingerprintOf(const Project &project, const QString &slug, const QString &name)
{
    const Result<SharedFile> file = Copies(project).read(ticketPath(slug, name));
    return file ? digestOf(file->text.toUtf8()) : QString();
}

Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report)
{
    Assignment assignment{.tickets = tickets};
    for (const QString &slug : report.isEmpty() ? QStringList() : tickets)
        assignment.reportsBefore.insert(slug, fingerprintOf(project, slug, report));
    return assignment;
}

void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment)
{
    Json tickets = Json::object();
    for (const QString &slug : assignment.tickets)
        tickets[slug.toStdString()] = assignment.reportsBefore.value(slug);
    memory.store({u"assignment"_s, call}, toJsonText({{"role", assignment.role}, {"tickets", tickets}}, -1));
}

Assignment recallAssignment(Memory &memory, const HookInput &input, const Project &project)
{
    const QString call = textAt(metaOf(input, input.agentId), "toolUseId");
    const QString stored = memory.recall({u"assignment"_s, call});
    // A skill starts its agent without a call that the hook sees.
    if (stored.isEmpty())
        return {.tickets = ticketsNamedIn(openingPromptOf(input), project)};

    const Json json = parseJson(stored.toUtf8()).value_or(Json());
    Assignment assignment{.role = textAt(json, "role"), .call = call};
    for (const auto &[slug, fingerprint] : valueAt(json, "tickets").items()) {
        assignment.tickets.append(QString::fromStdString(slug));
        assignment.reportsBefore.insert(assignment.tickets.last(), textOf(fingerprint));
    }
    return assignment;
}

Addressee addresseeOf(const HookInput &input, Memory &memory)
{
    if (input.startsAgent()) {
        const QString type = input.argument(u"subagent_type");
        if (const QString name = input.argument(u"name"); !name.isEmpty())
            memory.store({u"agent"_s, name}, toJsonText({{"agentType", type}, {"toolUseId", input.toolUseId}}));
        return {type, input.toolUseId};
    }
    const QString to = input.argument(u"to");
    const Json meta = parseJson(memory.recall({u"agent"_s, to}).toUtf8()).value_or(metaOf(input, to));
    return {textAt(meta, "agentType"), textAt(meta, "toolUseId")};
}

} // namespace muster::guard
