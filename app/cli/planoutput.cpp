#include "app/cli/planoutput.h"

#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/files/apply.h"
#include "core/files/paths.h"

namespace muster::cli {
namespace {

constexpr int kLabelWidth = 12;

QString actionLabel(Change::Action action, bool applied)
{
    switch (action) {
    case Change::Create:
        return applied ? Tr::tr("wrote") : Tr::tr("would write");
    case Change::Update:
        return applied ? Tr::tr("updated") : Tr::tr("would update");
    case Change::Rewrite:
        return applied ? Tr::tr("rewrote") : Tr::tr("would rewrite");
    case Change::Remove:
        return applied ? Tr::tr("removed") : Tr::tr("would remove");
    case Change::Unchanged:
    case Change::Keep:
        return Tr::tr("kept");
    case Change::NotOurs:
        return Tr::tr("not ours");
    }
    return {};
}

Result<Json> planToJson(const Plan &plan, bool applied, bool withDiffs)
{
    static constexpr std::array actions = {"create", "update", "rewrite", "remove", "unchanged", "keep", "not-ours"};
    Json changes = Json::array();
    for (const Change &change : plan.changes()) {
        Json row = {{"path", isInside(change.path, plan.root()) ? displayPath(change.path, plan.root()) : change.path},
                    {"action", actions[change.action]},
                    {"note", textOrNull(change.note)}};
        if (withDiffs) {
            MUSTER_LET(diff, diffOf(change, plan.root()));
            row["diff"] = diff;
        }
        changes.push_back(row);
    }
    return Json{{"applied", applied}, {"changes", changes}, {"notices", plan.notices()}};
}

} // namespace

Result<Exit> carryOut(const Plan &plan, const Invocation &invocation, const QString &heading, const Json &extra)
{
    if (!invocation.dryRun())
        MUSTER_TRY(applyPlan(plan));
    return reportPlan(plan, invocation, heading, extra);
}

Result<Plan> planAndCarryOut(const Invocation &invocation, const std::function<Result<Plan>()> &makePlan)
{
    return invocation.dryRun() ? makePlan() : planAndApply(makePlan);
}

Result<Exit> reportPlan(const Plan &plan, const Invocation &invocation, const QString &heading, const Json &extra)
{
    const bool withDiffs = invocation.has(u"diff"_s);
    if (invocation.json()) {
        MUSTER_LET(json, planToJson(plan, !invocation.dryRun(), withDiffs));
        json.update(extra);
        printJson(json);
        return Fine;
    }
    if (!heading.isEmpty())
        printLine(heading);
    MUSTER_TRY(printPlan(plan, !invocation.dryRun(), withDiffs));
    if (invocation.dryRun())
        printLine(Tr::tr("Dry run: nothing written."));
    return Fine;
}

Result<> printPlan(const Plan &plan, bool applied, bool withDiffs)
{
    for (const Change &change : plan.changes()) {
        const QString row =
            u"  %1 %2"_s.arg(actionLabel(change.action, applied).leftJustified(kLabelWidth), displayPath(change.path));
        printLine(change.note.isEmpty() ? row : u"%1 (%2)"_s.arg(row, change.note));
    }
    for (const Change &change : withDiffs ? plan.changes() : QList<Change>()) {
        MUSTER_LET(diff, diffOf(change, plan.root()));
        if (!diff.isEmpty() && !change.writes())
            printLine(Tr::tr("Not applied:"));
        print(diff);
    }
    for (const QString &notice : plan.notices())
        printLine(notice);
    return {};
}

} // namespace muster::cli
