#include "core/guard/assignment.h"

#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/tickets/mentions.h"
#include "core/tickets/reader.h"

#include <QFileInfo>

namespace muster::guard {

QStringList ticketsNamedIn(const QString &prompt, const Project &project)
{
    return tickets::slugsNamedIn(prompt, project.layout(),
                                 [&](const QString &slug) { return tickets::isTicket(project, slug); });
}

QString fingerprintOfReport(const QString &text)
{
    QStringView content = text;
    while (!content.isEmpty() && content.back().isSpace())
        content.chop(1);
    return QString::number(content.size()) + u' ' + digestOf(content.toUtf8());
}

std::optional<QString> earlierPartOf(const QString &text, const QString &fingerprint)
{
    const QString start = text.left(fingerprint.section(u' ', 0, 0).toLongLong());
    return fingerprintOfReport(start) == fingerprint ? std::optional(start) : std::nullopt;
}

Assignment assignmentOn(const QStringList &tickets, const Project &project, const QString &report)
{
    Assignment assignment{.tickets = tickets};
    for (const QString &slug : report.isEmpty() ? QStringList() : tickets)
        assignment.reportsBefore.insert(
            slug,
            fingerprintOfReport(Copies(project).textOf(project.layout().ticketPath(slug, report)).value_or(QString())));
    return assignment;
}

QList<tickets::Check> checksOf(const Assignment &assignment, const Project &project)
{
    QList<tickets::Check> checks;
    for (const QString &slug : assignment.tickets) {
        const QString file = project.layout().ticketPath(slug, tickets::kChecksFile);
        checks +=
            tickets::parseChecks(Copies(project).textOf(file).value_or(QString())).value_or(QList<tickets::Check>());
    }
    return checks;
}

void rememberAssignment(Memory &memory, const QString &call, const Assignment &assignment)
{
    Json tickets = Json::object();
    for (const QString &slug : assignment.tickets)
        tickets[slug.toStdString()] = assignment.reportsBefore.value(slug);
    memory.store({u"assignment"_s, call}, toJsonText({{"role", assignment.role},
                                                      {"model", assignment.model},
                                                      {"owes", assignment.owesReport},
                                                      {"tickets", tickets}},
                                                     -1));
}

std::optional<Assignment> assignmentOfCall(Memory &memory, const QString &call)
{
    const Result<Json> stored = parseJson(memory.recall({u"assignment"_s, call}).toUtf8());
    if (!stored)
        return std::nullopt;
    const Json &json = *stored;
    Assignment assignment{.role = textAt(json, "role"),
                          .call = call,
                          .model = textAt(json, "model"),
                          .owesReport = valueAt(json, "owes") != false};
    for (const auto &[slug, fingerprint] : valueAt(json, "tickets").items()) {
        assignment.tickets.append(QString::fromStdString(slug));
        assignment.reportsBefore.insert(assignment.tickets.last(), textOf(fingerprint));
    }
    return assignment;
}

std::optional<Addressee> agentNamed(const QString &name, Memory &memory)
{
    const Result<Json> named = parseJson(memory.recall({u"agent"_s, name}).toUtf8());
    return named ? std::optional(Addressee{textAt(*named, "agentType"), textAt(*named, "toolUseId")}) : std::nullopt;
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
    if (const std::optional<Addressee> named = agentNamed(to, memory))
        return *named;
    const SubagentMeta meta = readSubagentMeta(subagentTranscript(input.transcript, to)).value_or(SubagentMeta());
    return {meta.type, meta.call.isEmpty() ? to : meta.call};
}

} // namespace muster::guard
