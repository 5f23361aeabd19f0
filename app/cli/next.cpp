#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/ticketinput.h"
#include "core/base/tr.h"
#include "core/tickets/tojson.h"

namespace muster::cli {
namespace {

void printNextStep(const tickets::Ticket &ticket, const tickets::Schedule &schedule)
{
    const tickets::NextStep &next = *ticket.next;
    printLine(Tr::tr("%1 (%2): next is %3. %4").arg(ticket.slug, nameOf(ticket.stage), labelOf(next.who), next.reason));
    if (schedule.waits.contains(ticket.slug))
        printLine(u"  ! "_s + describe(schedule.waits[ticket.slug]));
    printLine(u"  "_s + next.prompt);
    for (const auto &[who, prompt] : next.alongside)
        printLine(u"  "_s + prompt);
    if (!ticket.spec.missing.isEmpty() && ticket.stage != tickets::Stage::Draft)
        printLine(u"  ! "_s + describeGaps(ticket.spec));
    for (const tickets::Remark &remark :
         ticket.stage <= tickets::Stage::Ready ? vagueWording(ticket.spec) : QList<tickets::Remark>())
        printLine(u"  ! %1:%2: %3"_s.arg(tickets::kSpecFile, QString::number(remark.line), remark.message));
    for (const QString &problem : ticket.problems) {
        if (!next.reason.contains(problem))
            printLine(u"  ! "_s + problem);
    }
    for (const tickets::Raised &raised : ticket.questions() + ticket.followUps())
        printLine((raised.aside.isQuestion ? u"  ? "_s : u"  + "_s) + describe(raised));
}

Result<Exit> nextOfOne(const Invocation &invocation)
{
    MUSTER_LET(ticket, ticketOf(invocation));
    MUSTER_LET(board, ticket.next ? boardOf(invocation, tickets::Reading::OpenTickets) : tickets::Board());
    const tickets::Schedule schedule = scheduleOf(board);
    if (invocation.json())
        printJson(toJson(ticket, schedule));
    else if (ticket.next)
        printNextStep(ticket, schedule);
    if (ticket.stage == tickets::Stage::Dropped)
        return decline(Tr::tr("%1 was dropped: nobody is next").arg(ticket.slug));
    return ticket.next ? Fine : decline(Tr::tr("%1 is done: nobody is next").arg(ticket.slug));
}

Result<Exit> nextOfAll(const Invocation &invocation)
{
    MUSTER_LET(board, boardOf(invocation, tickets::Reading::OpenTickets));
    const tickets::Schedule schedule = scheduleOf(board);
    if (invocation.json()) {
        Json json = toJson(schedule);
        json["tickets"] = Json::array();
        for (const tickets::Ticket *ticket : schedule.order)
            json["tickets"].push_back(toJson(*ticket, schedule));
        printJson(json);
    } else {
        for (const tickets::Ticket *ticket : schedule.order) {
            printNextStep(*ticket, schedule);
            printLine();
        }
        if (const QStringList &path = schedule.dependencies->criticalPath(); !path.isEmpty())
            printLine(Tr::tr("Critical path: %1").arg(path.join(u" → "_s)));
        if (schedule.parallel.size() > 1)
            printLine(Tr::tr("Can run in parallel: %1").arg(schedule.parallel.join(u", "_s)));
        for (const tickets::Collision &collision : schedule.collisions)
            printLine(Tr::tr("Collide on %1: %2").arg(collision.path, collision.slugs.join(u", "_s)));
    }
    return schedule.order.isEmpty() ? decline(Tr::tr("no open tickets; start one with `muster ticket SLUG`")) : Fine;
}

} // namespace

Command nextCommand()
{
    return {.name = u"next"_s,
            .arguments = {u"[SLUG]"_s},
            .help = Tr::tr("Say who is next, why, and the line to hand off with"),
            .run = [](const Invocation &invocation) {
                return invocation.arguments.isEmpty() ? nextOfAll(invocation) : nextOfOne(invocation);
            }};
}

} // namespace muster::cli
