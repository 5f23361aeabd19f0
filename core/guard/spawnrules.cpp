#include "core/guard/spawnrules.h"

#include "core/files/paths.h"
#include "core/tickets/flow/schedule.h"
#include "core/tickets/reader.h"

namespace muster::guard {
namespace {

QString withoutSeparators(QString name)
{
    return name.remove(u' ').remove(u'-').remove(u'_').toLower();
}

bool routingAsksFor(const tickets::Routing &routing, const tickets::Assignee &builder)
{
    return routing.level ? routing.level == builder.level : routing.role == builder.role;
}

Objection objectToTicket(const tickets::Ticket &ticket, const tickets::Assignee &builder,
                         const tickets::Workflow &workflow)
{
    if (ticket.stage == tickets::Stage::Draft || ticket.spec.files.isEmpty())
        return Denial{Rule::DraftSpec, ticket.slug,
                      u"The spec of %1 is a draft: it lacks %2. Complete %3/%4 before a builder starts."_s.arg(
                          ticket.slug, tickets::headingsOf(ticket.spec.missing).join(u", "_s), ticket.folder,
                          tickets::kSpecFile)};

    const tickets::Step *failed = ticket.lastStep(tickets::ReportKind::Build);
    if (ticket.stage != tickets::Stage::Escalated || !failed || ticket.next->duty != Duty::Builder)
        return {};
    // With one rung there is no level above, and a question that was answered is no failure.
    const tickets::Assignee &next = ticket.next->who;
    if (next == failed->who || workflow.roster().ladder().size() < 2 || builder == next
        || workflow.heightOf(builder) > workflow.heightOf(failed->who) || routingAsksFor(ticket.spec.routing, builder))
        return {};
    return Denial{
        Rule::Ladder, ticket.slug,
        u"%1 was escalated by %2, so it does not go back to that level or below. %3, or allow it with \"- Level: %4\" under Routing in the spec."_s
            .arg(ticket.slug, tickets::labelOf(failed->who),
                 next == workflow.lead() ? u"Take it on yourself"_s : u"Hand it to "_s + tickets::labelOf(next),
                 nameOf(*builder.level))};
}

Objection objectToWaiting(const tickets::Ticket &ticket, const Project &project)
{
    const tickets::Board board = tickets::boardAround(ticket, project);
    const QList<tickets::Wait> waits = scheduleOf(board).waits.value(ticket.slug);
    if (waits.isEmpty())
        return {};
    return Denial{
        Rule::Waiting, ticket.slug,
        u"%1 cannot be built yet. %2 `muster next` says what can start. If the order does not matter, take the dependency out of the spec's Routing or the backlog item."_s
            .arg(ticket.slug, describe(waits))};
}

} // namespace

QString canonicalAgentName(const QString &typed, const QStringList &names)
{
    const auto found = std::ranges::find(names, withoutSeparators(typed), withoutSeparators);
    return found == names.end() || names.contains(typed) ? typed : *found;
}

Objection objectToCatchAll(const QString &type, const Team &team)
{
    static const QStringList catchAlls = {u"general-purpose"_s, u"claude"_s, u"fork"_s};
    const QString name = type.isEmpty() ? catchAlls[0] : canonicalAgentName(type, catchAlls);
    if (!team.follows(nameOf(Rule::CatchAll)) || !catchAlls.contains(name))
        return {};
    return Denial{Rule::CatchAll, name,
                  u"This team does not use the catch-all agent %1. Start a role by name: %2."_s.arg(
                      name, Roster(team).names().join(u", "_s))};
}

Dispatch judgeDispatch(const Role &member, const QString &model, const QStringList &named, const Team &team,
                       const Project &project)
{
    if (member.duty != Duty::Builder || named.isEmpty())
        return {named};
    const tickets::Workflow workflow(team);
    const tickets::Assignee builder{member.name,
                                    model.isEmpty() ? member.level : levelOfModel(model).value_or(Level::Senior)};

    Dispatch dispatch;
    for (const QString &slug : named) {
        const std::optional<tickets::Ticket> ticket =
            tickets::readTicketFolder(Copies(project, project.layout().ticketPath(slug)), slug, workflow, std::nullopt);
        if (!ticket)
            continue;
        Objection objection = objectToTicket(*ticket, builder, workflow);
        if (!objection)
            objection = objectToWaiting(*ticket, project);
        // The log grows with the project, so it is not read for a ticket that is plainly waiting for a builder.
        const bool isBuilt = ticket->stage == tickets::Stage::Built || ticket->stage == tickets::Stage::Approved;
        if (const auto row = objection || isBuilt ? tickets::logRowOf(project, slug) : std::nullopt; row && *row)
            continue;
        if (dispatch.tickets.isEmpty() || !objection)
            dispatch.objection = objection;
        dispatch.tickets.append(slug);
    }
    return dispatch;
}

} // namespace muster::guard
