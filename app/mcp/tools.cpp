#include "app/mcp/tools.h"

#include "core/project/apply.h"
#include "core/team/catalog/fields.h"
#include "core/tickets/board.h"
#include "core/tickets/reader.h"
#include "core/tickets/recall/corpus.h"
#include "core/tickets/recall/remember.h"
#include "core/tickets/tojson.h"

namespace muster::mcp {
namespace {

// An agent pays for every row on each later step, so lists are cut and say how long they were.
constexpr int kTicketRows = 50;
constexpr int kRecallRows = 8;

Result<Json> listTickets(const Project &project, const Json &arguments)
{
    QString stage;
    int limit = kTicketRows;
    Fields fields(arguments);
    fields.choice("stage", listAt(toolList()[0]["inputSchema"]["properties"]["stage"], "enum"), stage);
    fields.count("limit", limit);
    MUSTER_TRY(fields.result());
    MUSTER_LET(workflow, tickets::Workflow::load(project));

    QList<tickets::Ticket> found = tickets::readBoard(project, workflow).tickets;
    found.removeIf([&](const tickets::Ticket &ticket) {
        return stage.isEmpty() ? ticket.stage == tickets::Stage::Done : nameOf(ticket.stage) != stage;
    });
    Json rows = Json::array();
    for (const tickets::Ticket &ticket : found.mid(0, limit)) {
        rows.push_back({{"slug", ticket.slug},
                        {"title", ticket.title},
                        {"stage", nameOf(ticket.stage)},
                        {"next", ticket.next ? toJson(*ticket.next) : Json()}});
    }
    return Json{{"tickets", rows}, {"total", found.size()}};
}

Result<Json> nextStep(const Project &project, const Json &arguments)
{
    QString slug;
    Fields fields(arguments);
    fields.text("slug", slug);
    MUSTER_TRY(fields.result());
    if (slug.isEmpty())
        return listTickets(project, Json::object());
    MUSTER_LET(ticket, tickets::readTicket(project, slug));
    return toJson(ticket);
}

Result<Json> recallFindings(const Project &project, const Json &arguments)
{
    QString text;
    int limit = kRecallRows;
    Fields fields(arguments);
    fields.text("query", text);
    fields.count("limit", limit);
    MUSTER_TRY(fields.result());
    const search::Query query(text);
    if (query.size() == 0)
        return fail(u"\"query\" has no word to search for."_s);

    const recall::Corpus corpus = recall::Corpus::read(project);
    Json results = Json::array();
    for (const recall::Finding &finding : corpus.find(query, limit))
        results.push_back(toJson(finding));
    return Json{{"results", results}, {"problems", corpus.problems()}};
}

Result<Json> rememberFact(const Project &project, const Json &arguments)
{
    QString fact;
    QString source;
    Fields fields(arguments);
    fields.text("fact", fact);
    fields.text("source", source);
    MUSTER_TRY(fields.result());
    MUSTER_LET(plan, planAndApply(project, [&] { return recall::planRemember(project, fact, source); }, History::None));
    return Json{{"path", kFactsFile}, {"added", plan.writesAnything()}};
}

} // namespace

const Json &toolList()
{
    static const Json list = readJsonResource(u"mcp-tools.json"_s);
    return list;
}

std::optional<Result<Json>> callTool(const Project &project, const QString &name, const Json &arguments)
{
    static const QMap<QString, Result<Json> (*)(const Project &, const Json &)> tools = {{u"tickets"_s, listTickets},
                                                                                         {u"next"_s, nextStep},
                                                                                         {u"recall"_s, recallFindings},
                                                                                         {u"remember"_s, rememberFact}};
    if (!tools.contains(name))
        return std::nullopt;
    return tools[name](project, arguments);
}

} // namespace muster::mcp
