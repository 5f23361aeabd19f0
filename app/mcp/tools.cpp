#include "app/mcp/tools.h"

#include "core/project/apply.h"
#include "core/team/catalog/fields.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/board.h"
#include "core/tickets/create.h"
#include "core/tickets/filter.h"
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
    int limit = kTicketRows;
    tickets::TicketFilter filter;
    Fields fields(arguments);
    for (const QString &key : tickets::TicketFilter::keys()) {
        const QByteArray name = key.toUtf8();
        QStringList values;
        fields.list(name.constData(), values);
        if (const Result<> added = filter.add(key, values); !added)
            fields.refuse(name.constData(), added.error().message);
    }
    fields.count("limit", limit);
    MUSTER_TRY(fields.result());
    MUSTER_LET(workflow, tickets::Workflow::load(project));

    const tickets::Board board = readBoard(
        project, workflow, filter.has(u"stage"_s) ? tickets::Reading::AllTickets : tickets::Reading::OpenTickets);
    const tickets::Schedule schedule = scheduleOf(board);
    QList<const tickets::Ticket *> found = schedule.order;
    for (const tickets::Ticket &ticket : board.tickets) {
        if (!ticket.next)
            found.append(&ticket);
    }
    found.removeIf([&](const tickets::Ticket *ticket) { return !filter.accepts(*ticket); });
    Json rows = Json::array();
    for (const tickets::Ticket *ticket : found.mid(0, limit)) {
        const Json whole = toJson(*ticket, schedule);
        Json &row = rows.emplace_back();
        for (const char *key : {"slug", "title", "stage", "priority", "depends_on", "waits_for", "wait_reason", "next"})
            row[key] = whole[key];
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
    MUSTER_LET(workflow, tickets::Workflow::load(project));
    MUSTER_LET(ticket, tickets::readTicket(project, slug, workflow));
    const tickets::Board board = readBoard(project, workflow, tickets::Reading::OpenTickets);
    return toJson(ticket, scheduleOf(board));
}

Result<Json> addBacklogItem(const Project &project, const Json &arguments)
{
    QString text;
    Fields fields(arguments);
    fields.text("text", text);
    MUSTER_TRY(fields.result());
    MUSTER_LET(plan, planAndApply(project, [&] { return tickets::planNewItem(project, text); }, History::Agent));
    return Json{{"path", kBacklogFile}, {"added", plan.writesAnything()}};
}

Result<Json> addDraft(const Project &project, const Json &arguments)
{
    tickets::NewTicket draft;
    QString slug;
    QString priority = nameOf(draft.routing.priority);
    QStringList dependencies;
    Fields fields(arguments);
    fields.text("title", draft.title);
    fields.text("slug", slug);
    fields.text("what", draft.request);
    fields.list("done_means", draft.criteria);
    fields.text("priority", priority);
    fields.list("depends_on", dependencies);
    fields.list("labels", draft.routing.labels);
    MUSTER_TRY(fields.result());
    if (draft.title.trimmed().isEmpty())
        return fail(u"\"title\" is missing."_s);
    MUSTER_LET(chosen, tickets::priorityNamed(priority));
    draft.routing.priority = chosen;
    draft.routing.dependsOn = tickets::slugsTypedIn(dependencies.join(u','));
    const auto makePlan = [&] {
        draft.slug = slug.isEmpty() ? tickets::SlugPool(project).take(draft.title) : slug;
        return planNewTicket(project, draft);
    };
    MUSTER_LET(plan, planAndApply(project, makePlan, History::Agent));
    return Json{{"slug", draft.slug},
                {"path", project.layout().ticketPath(draft.slug, tickets::kSpecFile)},
                {"notices", plan.notices()}};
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
    return Json{{"path", project.layout().factsFile()}, {"added", plan.writesAnything()}};
}

} // namespace

const Json &toolList()
{
    static const Json list = readJsonResource(u"mcp-tools.json"_s);
    return list;
}

std::optional<Result<Json>> callTool(const Project &project, const QString &name, const Json &arguments)
{
    static const QMap<QString, Result<Json> (*)(const Project &, const Json &)> tools = {
        {u"tickets"_s, listTickets},
        {u"next"_s, nextStep},
        {u"recall"_s, recallFindings},
        {u"remember"_s, rememberFact},
        {u"add_backlog_item"_s, addBacklogItem},
        {u"add_draft"_s, addDraft}};
    if (!tools.contains(name))
        return std::nullopt;
    return tools[name](project, arguments);
}

} // namespace muster::mcp
