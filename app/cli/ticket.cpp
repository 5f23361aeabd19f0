#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "app/cli/ticketinput.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/tickets/create.h"
#include "core/tickets/lifecycle.h"
#include "core/tickets/reader.h"

namespace muster::cli {
namespace {

Result<tickets::Routing> routingOf(const Invocation &invocation)
{
    MUSTER_LET(priority, invocation.has(u"priority"_s) ? tickets::priorityNamed(invocation.value(u"priority"_s))
                                                       : tickets::Priority::Normal);
    QStringList dependencies = splitList(invocation.values(u"depends-on"_s).join(u','));
    for (QString &entry : dependencies)
        entry = ticketNamed(invocation, entry).value_or(tickets::Ticket{entry}).slug;
    return tickets::Routing{.priority = priority,
                            .dependsOn = tickets::slugsTypedIn(dependencies.join(u',')),
                            .labels = splitList(invocation.values(u"labels"_s).join(u','))};
}

// The keys that were given, as they are to stand in the spec.
QList<std::pair<QString, QString>> fieldsOf(const Invocation &invocation, const tickets::Routing &routing)
{
    QList<std::pair<QString, QString>> fields;
    if (invocation.has(u"priority"_s))
        fields.append({tickets::kPriorityKey, nameOf(routing.priority)});
    if (invocation.has(u"depends-on"_s))
        fields.append({tickets::kDependsKey, routing.dependsOn.join(u", "_s)});
    if (invocation.has(u"labels"_s))
        fields.append({tickets::kLabelsKey, tickets::labelsText(routing.labels)});
    return fields;
}

bool isTitle(const QString &typed)
{
    return typed != slugify(typed)
           && (typed.trimmed().contains(u' ')
               || (typed.size() > 1 && std::ranges::all_of(typed, [](QChar c) { return c.isLetter(); })));
}

Result<Exit> runTicket(const Invocation &invocation)
{
    const Project &project = invocation.project;
    QString typed = invocation.arguments.first();
    MUSTER_LET(routing, routingOf(invocation));
    const auto fields = fieldsOf(invocation, routing);
    if (!fields.isEmpty() && isTitle(typed))
        typed = ticketOf(invocation).value_or(tickets::Ticket{typed}).slug;
    const bool changesOne = !fields.isEmpty() && tickets::isTicket(project, typed) && !invocation.has(u"title"_s)
                            && !invocation.has(u"quote"_s) && !invocation.has(u"large"_s);
    tickets::NewTicket ticket{
        typed, invocation.value(u"title"_s), invocation.value(u"quote"_s), invocation.has(u"large"_s), {}, routing};
    const auto makePlan = [&]() -> Result<Plan> {
        if (changesOne) {
            MUSTER_LET(existing, tickets::readTicket(project, typed));
            return planRouting(project, existing, fields);
        }
        if (isTitle(typed) && !invocation.has(u"title"_s)) {
            ticket.slug = tickets::SlugPool(project).take(typed);
            ticket.title = typed;
        }
        return tickets::planNewTicket(project, ticket);
    };
    MUSTER_LET(plan, carryOut(invocation, makePlan, historyOfCaller()));
    MUSTER_TRY(reportPlan(plan, invocation, {},
                          {{"slug", ticket.slug}, {"folder", project.layout().ticketPath(ticket.slug)}}));
    if (!invocation.json() && !changesOne)
        printLine(Tr::tr("Next: fill spec.md, then run `muster next %1` to see who takes it.").arg(ticket.slug));
    return Fine;
}

} // namespace

Command ticketCommand()
{
    return {.name = u"ticket"_s,
            .arguments = {u"SLUG"_s},
            .help = Tr::tr("Start a ticket from a slug or a title, or change its priority, dependencies or labels"),
            .options = {{u"title"_s, u"TEXT"_s, Tr::tr("The spec's title, instead of the slug")},
                        {u"quote"_s, u"TEXT"_s, Tr::tr("The user's own words, to quote under What")},
                        {u"priority"_s, u"PRIORITY"_s, Tr::tr("high, normal or low")},
                        {u"depends-on"_s, u"A,B"_s, Tr::tr("The tickets that must be done first")},
                        {u"labels"_s, u"A,B"_s, Tr::tr("Its labels")},
                        {u"large"_s, {}, Tr::tr("Also start a proposal, a design and a task list")}},
            .run = runTicket};
}

} // namespace muster::cli
