#include "app/cli/ticketinput.h"

#include "app/cli/output.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/tickets/reader.h"

namespace muster::cli {

Result<tickets::Board> boardOf(const Invocation &invocation, tickets::Reading reading)
{
    MUSTER_LET(workflow, tickets::Workflow::load(invocation.project));
    tickets::Board board = tickets::readBoard(invocation.project, workflow, reading);
    for (const QString &problem : std::as_const(board.problems))
        warn(problem);
    return board;
}

Result<tickets::Ticket> ticketOf(const Invocation &invocation, qsizetype argument)
{
    return ticketNamed(invocation, invocation.arguments[argument]);
}

Result<tickets::Ticket> ticketNamed(const Invocation &invocation, const QString &typed)
{
    const QString named =
        typed.contains(u'/') ? tickets::slugOfPath(invocation.project, resolvePath(typed)) : QString();
    Result<tickets::Ticket> ticket = tickets::readTicket(invocation.project, named.isEmpty() ? typed : named);
    if (ticket || ticket.error().code != Error::NotFound || typed == slugify(typed))
        return ticket;
    MUSTER_LET(board, boardOf(invocation, tickets::Reading::AllTickets));
    board.tickets.removeIf(
        [&](const tickets::Ticket &each) { return each.title.compare(typed.simplified(), Qt::CaseInsensitive) != 0; });
    if (board.tickets.size() > 1)
        return fail(Tr::tr("several tickets have that title, such as %1 and %2: give the slug")
                        .arg(board.tickets[0].slug, board.tickets[1].slug));
    return board.tickets.isEmpty() ? ticket : board.tickets[0];
}

} // namespace muster::cli
