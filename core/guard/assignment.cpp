#include "core/guard/assignment.h"

#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/tickets/mentions.h"
#include "core/tickets/reader.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

// Where it cannot be read, the agent is judged as one that the hook did not see start.
SubagentMeta metaOf(const HookInput &input, const QString &agentId)
{
    const Result<SubagentMeta> meta = readSubagentMeta(subagentTranscript(input.transcript, agentId));
    return meta ? *meta : SubagentMeta();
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
    const QString call = metaOf(input, input.agentId).call;
    const Result<Json> stored = parseJson(memory.recall({u"assignment"_s, call}).toUtf8());
    // A skill starts its agent without a call that the hook sees.
    if (!stored)
        return {.tickets =
                    ticketsNamedIn(openingPromptOf(subagentTranscript(input.transcript, input.agentId)), project)};

    const Json &json = *stored;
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
    if (const Result<Json> named = parseJson(memory.recall({u"agent"_s, to}).toUtf8()))
        return {textAt(*named, "agentType"), textAt(*named, "toolUseId")};
    const SubagentMeta meta = metaOf(input, to);
    return {meta.type, meta.call};
}

} // namespace muster::guard
