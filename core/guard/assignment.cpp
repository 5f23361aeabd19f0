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

Checkout checkoutOfAgent(const HookInput &input, const Project &project)
{
    const Checkout *checkout = project.checkoutOf(resolvePath(input.folder));
    return checkout ? *checkout : project.own();
}

QString fingerprintOfReport(const QString &text)
{
    return QString::number(text.size()) + u' ' + digestOf(text.toUtf8());
}

Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report)
{
    Assignment assignment{.tickets = tickets};
    for (const QString &slug : report.isEmpty() ? QStringList() : tickets)
        assignment.reportsBefore.insert(
            slug, fingerprintOfReport(Copies(project).textOf(ticketPath(slug, report)).value_or(QString())));
    return assignment;
}

void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment)
{
    Json tickets = Json::object();
    for (const QString &slug : assignment.tickets)
        tickets[slug.toStdString()] = assignment.reportsBefore.value(slug);
    memory.store({u"assignment"_s, call},
                 toJsonText({{"role", assignment.role}, {"model", assignment.model}, {"tickets", tickets}}, -1));
}

std::optional<Assignment> assignmentOfCall(Memory &memory, const QString &call)
{
    const Result<Json> stored = parseJson(memory.recall({u"assignment"_s, call}).toUtf8());
    if (!stored)
        return std::nullopt;
    const Json &json = *stored;
    Assignment assignment{.role = textAt(json, "role"), .call = call, .model = textAt(json, "model")};
    for (const auto &[slug, fingerprint] : valueAt(json, "tickets").items()) {
        assignment.tickets.append(QString::fromStdString(slug));
        assignment.reportsBefore.insert(assignment.tickets.last(), textOf(fingerprint));
    }
    return assignment;
}

Assignment recallAssignment(Memory &memory, const HookInput &input, const Project &project)
{
    if (const std::optional<Assignment> assignment = assignmentOfCall(memory, metaOf(input, input.agentId).call))
        return *assignment;
    // A skill starts its agent without a call that the hook sees.
    return {.tickets = ticketsNamedIn(openingPromptOf(subagentTranscript(input.transcript, input.agentId)), project)};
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
