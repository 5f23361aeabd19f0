#include "app/cli/ticketinput.h"

#include "app/cli/output.h"
#include "core/files/paths.h"
#include "core/tickets/reader.h"

namespace muster::cli {

tickets::Board boardOf(const Invocation &invocation, const tickets::Workflow &workflow)
{
    tickets::Board board = tickets::readBoard(invocation.project, workflow);
    for (const QString &problem : std::as_const(board.problems))
        warn(problem);
    return board;
}

Result<tickets::Ticket> ticketOf(const Invocation &invocation)
{

    const QString argument = invocation.arguments.first();
    const QString named =
        argument.contains(u'/') ? tickets::slugOfPath(invocation.project, resolvePath(argument)) : QString();
    return tickets::readTicket(invocation.project, named.isEmpty() ? argument : named);
}

} // namespace muster::cli
