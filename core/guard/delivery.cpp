#include "core/guard/delivery.h"

#include "core/project/apply.h"
#include "core/tickets/reader.h"

namespace muster::guard {
namespace {

Result<Plan> planDelivery(const Project &project, const QString &slug, const Role &member)
{
    Plan plan(project.root(), {});
    const Copies copies(project, ticketPath(slug));
    MUSTER_LET(documents, tickets::readDocuments(copies, slug));
    for (const auto &[name, file] : documents) {
        // One that cannot be read is among the ticket's problems, and does not hold up the others.
        if (file && (member.duty == Duty::Builder || tickets::reportKindOf(name) != tickets::ReportKind::Build))
            MUSTER_TRY(copies.catchUp(plan, ticketPath(slug, name)));
    }
    return plan;
}

} // namespace

Result<> deliverTickets(const Project &project, const QStringList &slugs, const Role &member)
{
    Result<> outcome;
    // A committer is there to bring the copies together with git, and needs them as they are.
    if (project.checkouts().size() == 1 || member.duty == Duty::Committer)
        return outcome;
    for (const QString &slug : slugs) {
        if (const Result<Plan> plan = planAndApply(
                project, [&] { return planDelivery(project, slug, member); }, History::None);
            !plan)
            outcome = fail(plan.error());
    }
    return outcome;
}

} // namespace muster::guard
