#include "core/tickets/moving.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/tickets/reader.h"

#include <QDir>

namespace muster::tickets {
namespace {

Result<> checkAllIsHere(const Project &project, const QString &slug)
{
    if (project.checkouts().size() == 1)
        return {};
    // What a branch removes stays a ticket until the branch is merged.
    if (project.own() != project.home() && QFileInfo::exists(project.home().path(project.layout().ticketPath(slug))))
        return fail(Tr::tr("%1 can be moved only from the main checkout, %2.").arg(slug, project.home().root),
                    Error::Refused);
    MUSTER_LET(documents, readDocuments(Copies(project), slug));
    for (const auto &[name, file] : std::as_const(documents)) {
        MUSTER_TRY(file);
        if (!file->isWhole || file->holders[0] != project.own())
            return fail(
                Tr::tr("%1 cannot be moved from here, since %2 has work on it. Merge that first.")
                    .arg(slug, (file->holders[0] == project.own() ? file->holders.last() : file->holders[0]).root),
                Error::Refused);
    }
    return {};
}

bool holdsTickets(const QString &root, const Layout &layout)
{
    return QFileInfo::exists(root + u'/' + layout.logFile()) || !slugsWithSpecIn(root, layout).isEmpty();
}

} // namespace

Result<> planTicketMove(Plan &plan, const Project &project, const QString &from, const QString &to)
{
    MUSTER_TRY(checkAllIsHere(project, from));
    return plan.moveFolder(project.layout().ticketPath(from), project.layout().ticketPath(to));
}

Result<> planTicketsFolder(Plan &plan, const Layout &earlier, const Layout &chosen)
{
    const QString &root = plan.root();
    const Layout from = earlier == chosen ? Layout() : earlier;
    if (from == chosen)
        return {};
    if (isInside(chosen.ticketsFolder, from.ticketsFolder) && holdsTickets(root, from))
        return fail(Tr::tr("the tickets cannot move into a folder inside %1").arg(from.ticketsFolder));
    // Every folder in it would be a ticket, and no member could change what is there.
    if (const QDir target(root + u'/' + chosen.ticketsFolder);
        target.exists() && !target.isEmpty() && !holdsTickets(root, chosen))
        return fail(Tr::tr("%1 holds other files: the tickets need a folder of their own").arg(chosen.ticketsFolder));
    const Project project = Project::at(root);
    for (const QString &slug : project.layout() == from ? ticketSlugs(project) : QStringList())
        MUSTER_TRY(checkAllIsHere(project, slug));
    if (!holdsTickets(root, chosen))
        return holdsTickets(root, from) ? plan.moveFolder(from.ticketsFolder, chosen.ticketsFolder) : Result<>();
    for (const QString &slug : slugsWithSpecIn(root, from))
        MUSTER_TRY(plan.moveFolder(from.ticketPath(slug), chosen.ticketPath(slug)));
    if (earlier != chosen && QFileInfo::exists(root + u'/' + from.logFile()))
        plan.addNotice(Tr::tr("%1 has a log of its own, so copy the rows of %2 into it.")
                           .arg(chosen.ticketsFolder, from.logFile()));
    return {};
}

} // namespace muster::tickets
