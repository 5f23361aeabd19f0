#include "core/tickets/import/import.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

Error askForTracker(const Project &project)
{
    QString message = Tr::tr("--from is missing: give one of %1").arg(importing::trackerIds().join(u", "_s));
    for (const auto &[tracker, count] : importing::findImportable(project))
        message += u'\n' + Tr::tr("--from %1 would add %n draft(s)", nullptr, count).arg(tracker);
    return {Error::BadInput, message};
}

Result<Exit> runImport(const Invocation &invocation)
{
    const Project &project = invocation.project;
    if (!invocation.has(u"from"_s))
        return fail(askForTracker(project));
    MUSTER_LET(work, importing::readWork(project, invocation.value(u"from"_s), invocation.value(u"repo"_s)));
    QList<tickets::NewTicket> drafts;
    const auto makePlan = [&] {
        drafts = draftsFor(project, work);
        return planImport(project, work, drafts);
    };
    MUSTER_LET(plan, carryOut(invocation, makePlan, historyOfCaller()));
    Json imported = Json::array();
    for (const tickets::NewTicket &draft : std::as_const(drafts))
        imported.push_back({{"slug", draft.slug}, {"title", draft.title}, {"source", draft.routing.source}});
    const int known = int(work.items.size() - drafts.size());
    const QString heading =
        work.items.isEmpty() ? Tr::tr("%1 has no open work.").arg(importing::trackerTitle(work.tracker))
        : drafts.isEmpty()   ? Tr::tr("Nothing is new: %n open item(s) came in earlier.", nullptr, known)
                             : plan.title();
    return reportPlan(plan, invocation, heading, {{"imported", imported}, {"already_imported", known}});
}

} // namespace

Command importCommand()
{
    return {.name = u"import"_s,
            .help = Tr::tr("Bring in another tracker's open work, as drafts"),
            .options = {{u"from"_s, u"TRACKER"_s, importing::trackerIds().join(u", "_s)},
                        {u"repo"_s, u"OWNER/NAME"_s,
                         Tr::tr("For GitHub: this repository, instead of the project's remote")}},
            .run = runImport};
}

} // namespace muster::cli
