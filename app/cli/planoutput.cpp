#include "app/cli/planoutput.h"

#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/claude/mark.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/project/apply.h"
#include "core/staffing/generation/generatedfile.h"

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

QString noteOn(const Change &change)
{
    if (!change.note.isEmpty())
        return change.note;
    if (change.action == Change::Keep)
        return Tr::tr("exists; --force rewrites it");
    return change.action == Change::NotOurs ? Tr::tr("no Muster marker; left alone") : QString();
}

// An edit that could not be merged is shown at once. claude-stuffer's files differ throughout, so they are not.
bool needsItsDiff(const Change &change)
{
    return generation::isOutOfDate(change) && change.note.isEmpty()
           && originOf(decodeText(change.before.value_or(QByteArray()))) == Origin::Edited;
}

Json planToJson(const Plan &plan, bool applied, bool withDiffs)
{
    static constexpr std::array actions = {"create", "update", "rewrite", "remove", "unchanged", "keep", "not-ours"};
    Json changes = Json::array();
    for (const Change &change : plan.changes()) {
        Json row = {{"path", isInside(change.path, plan.root()) ? displayPath(change.path, plan.root()) : change.path},
                    {"action", actions[change.action]},
                    {"note", textOrNull(noteOn(change))}};
        if (withDiffs)
            row["diff"] = diffOf(change, plan.root());
        changes.push_back(row);
    }
    return Json{{"applied", applied}, {"changes", changes}, {"notices", plan.notices()}};
}

} // namespace

bool isInClaudeCode()
{
    return !qEnvironmentVariableIsEmpty("CLAUDECODE");
}

History historyOfCaller()
{
    return isInClaudeCode() ? History::Agent : History::Person;
}

History historyOfRecord()
{
    return platform::isTerminal(stdin) && !isInClaudeCode() ? History::Person : History::None;
}

Result<Plan> carryOut(const Invocation &invocation, const std::function<Result<Plan>()> &makePlan, History history)
{
    return invocation.dryRun() ? makePlan() : planAndApply(invocation.project, makePlan, history);
}

Result<Exit> reportPlan(const Plan &plan, const Invocation &invocation, const QString &heading, const Json &extra)
{
    const bool withDiffs = invocation.has(u"diff"_s);
    if (invocation.json()) {
        Json json = planToJson(plan, !invocation.dryRun(), withDiffs);
        json.update(extra);
        printJson(json);
        return Fine;
    }
    if (!heading.isEmpty())
        printLine(heading);
    print(planText(plan, !invocation.dryRun(), withDiffs));
    if (invocation.dryRun())
        printLine(Tr::tr("Dry run: nothing written."));
    return Fine;
}

QString planText(const Plan &plan, bool applied, bool withDiffs)
{
    QString text;
    for (const Change &change : plan.changes()) {
        const QString row =
            u"  %1 %2"_s.arg(actionLabel(change.action, applied).leftJustified(kLabelWidth), displayPath(change.path));
        const QString note = noteOn(change);
        text += (note.isEmpty() ? row : u"%1 (%2)"_s.arg(row, note)) + u'\n';
    }
    for (const Change &change : plan.changes()) {
        if (!withDiffs && !needsItsDiff(change))
            continue;
        const QString diff = diffOf(change, plan.root());
        if (!diff.isEmpty() && !change.writes())
            text += Tr::tr("Not applied:") + u'\n';
        text += diff;
    }
    for (const QString &notice : plan.notices())
        text += notice + u'\n';
    return text;
}

} // namespace muster::cli
