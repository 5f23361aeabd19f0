#include "core/guard/turns.h"

#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/guard/answers.h"
#include "core/guard/company.h"
#include "core/guard/delivery.h"
#include "core/guard/newround.h"
#include "core/guard/snapshot.h"
#include "core/guard/spawnrules.h"
#include "core/guard/witness.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

const QString kUnfinished = u"unfinished"_s;
// In place of a session's id, for what all sessions share.
const QString kAllSessions = u"all"_s;

// Keeps as much of the start's event as it takes to know the member again.
void noteUnfinished(const Scene &scene, bool isUnfinished)
{
    const HookInput &input = scene.input;
    const Json event = {{"hook_event_name", "SubagentStop"},     {"session_id", input.session},
                        {"transcript_path", input.transcript},   {"cwd", input.folder},
                        {"agent_id", textOrNull(input.agentId)}, {"agent_type", input.agentType}};
    Memory(scene.project, kAllSessions)
        .store({kUnfinished, scene.caller.id}, isUnfinished ? toJsonText(event, -1) : QString());
}

Result<> settleTurn(Scene &scene)
{
    const std::optional<Role> member = scene.identify();
    // One that has done nothing since it was last looked at has changed nothing.
    const QStringList key = {u"settled"_s, scene.caller.id};
    const QString progress = QString::number(QFileInfo(scene.caller.transcript).size());
    if (!member || progress == u"0" || scene.memory.recall(key) == progress)
        return {};
    scene.memory.store(key, progress);
    const Checkout checkout = scene.checkout();
    MUSTER_LET(limits,
               RoleLimits::load(scene.project, scene.team, *member, scene.caller.assignment.tickets, scene.map));
    MUSTER_LET(audit, auditOf(scene, checkout, limits));
    if (std::ranges::none_of(audit.changes, &tickets::FileChange::isOutside))
        return {};
    return Witness(scene.project, scene.team, *member, checkout, scene.memory).noteEnd(scene.caller.assignment, audit);
}

// What the agent has to be told about where things are.
Result<QString> deliver(const Scene &scene, const QList<Assignment> &calls, const Role &member)
{
    QStringList slugs;
    for (const Assignment &call : calls)
        slugs += call.tickets;
    slugs.removeDuplicates();
    const Checkout checkout = scene.checkout();
    if (scene.project.checkouts().size() == 1)
        return {};
    MUSTER_LET(elsewhere, deliverTickets(Project::at(checkout.root), slugs, member));
    QStringList notes;
    if (!isInside(resolvePath(scene.input.folder), checkout.root))
        notes.append(u"The project is in %1. Paths in your task and in tickets start there."_s.arg(checkout.root));
    if (!elsewhere.isEmpty())
        notes.append(u"These files of the ticket are newer than the ones here, so read them there: %1"_s.arg(
            elsewhere.join(u", "_s)));
    return notes.join(u'\n');
}

Result<> noteStart(Scene &scene, const QList<Assignment> &calls, const Role &member)
{
    const Checkout checkout = scene.checkout();
    if (!checkout.gitDir.isEmpty()) {
        MUSTER_LET(snapshot, Snapshot::of(checkout));
        snapshot.remember(scene.memory, scene.caller.id);
        for (const Checkout &visited : scene.project.checkouts())
            Snapshot::forget(scene.memory, Snapshot::visitOf(scene.caller.id, visited));
        noteUnfinished(scene, true);
    }
    scene.memory.store({kSentBack, scene.caller.id}, {});
    const Witness witness(scene.project, scene.team, member, checkout, scene.memory);
    for (const Assignment &call : calls)
        MUSTER_TRY(witness.noteStart(call, scene.caller.id));
    return {};
}

// `calls` are all that may have started it, its own first.
QString startTurn(Scene &scene, const QList<Assignment> &calls, const Role &member)
{
    const Result<QString> notes = deliver(scene, calls, member);
    const Result<> noted = noteStart(scene, scene.caller.isAssigned ? calls.first(1) : calls, member);
    const QString warning = !notes ? notes.error().message : !noted ? noted.error().message : QString();
    if (notes && !notes->isEmpty())
        return moreContext(scene.input.event, *notes, warning);
    return warning.isEmpty() ? warning : warningToUser(warning);
}

void assign(Scene &scene, const Role &member, const QStringList &tickets, bool owesReport)
{
    Assignment &assignment = scene.caller.assignment;
    assignment = assignmentOn(judgeDispatch(member, {}, tickets, scene.team, scene.project).tickets, scene.project,
                              scene.roster.reportOf(member));
    assignment.call = scene.caller.id;
    assignment.owesReport = owesReport;
    rememberAssignment(scene.memory, assignment.call, assignment);
    scene.caller.isAssigned = true;
}

Result<QString> endTurn(Scene &scene, const Role &member)
{
    const Checkout checkout = scene.checkout();
    Assignment &assignment = scene.caller.assignment;
    if (!scene.caller.isAssigned)
        assignment.tickets = ticketsNamedIn(openingPromptOf(scene.caller.transcript), scene.project);
    scene.memory.store({kStarting, member.name, assignment.call}, {});
    if (checkout.isLinked)
        MUSTER_TRY(collectIgnoredFiles(Project::at(checkout.root), assignment.tickets));
    // A fork works within its parent's turn.
    if (scene.caller.isFork())
        return {};

    MUSTER_LET(limits, RoleLimits::load(scene.project, scene.team, member, assignment.tickets, scene.map));
    MUSTER_LET(audit, auditOf(scene, checkout, limits));
    QList<Denial> denials;
    if (!scene.input.wasSentBack) {
        for (const Objection &objection :
             {audit.objection,
              objectToStop(member, assignment, tickets::Workflow(scene.team), scene.project, scene.memory)}) {
            if (objection)
                scene.log(denials.emplace_back(*objection));
        }
    }
    QStringList strays;
    for (const tickets::FileChange &change : audit.changes + audit.elsewhere) {
        if (change.isOutside)
            strays.append(change.path);
    }
    // One that is sent back may never stop again, as when it runs out of turns.
    const Witness witness(scene.project, scene.team, member, checkout, scene.memory);
    const Result<> noted = denials.isEmpty() || !strays.isEmpty() ? witness.noteEnd(assignment, audit) : Result<>();
    if (!denials.isEmpty()) {
        scene.memory.store({kSentBack, scene.caller.id}, strays.join(QChar::Null));
        return sendingBack(denials);
    }
    noteUnfinished(scene, false);
    MUSTER_TRY(noted);
    notePresence(scene.memory, scene.caller, checkout, true);
    if (!strays.isEmpty())
        return warningToUser(u"%1 has left changes outside its limits: %2"_s.arg(member.name, strays.join(u", "_s)));
    return audit.unclaimed.isEmpty() ? QString()
                                     : warningToUser(u"who changed these while %1 worked cannot be known: %2"_s.arg(
                                           member.name, audit.unclaimed.join(u", "_s)));
}

} // namespace

QString atAgentStart(Scene &scene)
{
    const std::optional<Role> member = scene.identify();
    // A fork's changes are its parent's.
    if (scene.caller.role != u"fork" && !scene.caller.isFork())
        notePresence(scene.memory, scene.caller, scene.checkout(), false);
    if (!member || scene.caller.isFork())
        return {};
    // Only a teammate, or an agent that is resumed, has its assignment by now.
    QList<Assignment> calls = {scene.caller.assignment};
    for (const QString &call :
         scene.input.isSubagent() ? scene.memory.recallAll({kStarting, member->name}) : QStringList())
        calls.append(assignmentOfCall(scene.memory, call).value_or(Assignment()));
    return startTurn(scene, calls, *member);
}

QString atPrompt(Scene &scene, const Role &member)
{
    // Claude Code also sends a prompt of its own when a command in the background has ended.
    const QStringList named = scene.input.prompt.startsWith(u"<task-notification>")
                                  ? QStringList()
                                  : ticketsNamedIn(scene.input.prompt, scene.project);
    assign(scene, member, named.isEmpty() ? scene.caller.assignment.tickets : named, !named.isEmpty());
    notePresence(scene.memory, scene.caller, scene.checkout(), false);
    return startTurn(scene, {scene.caller.assignment}, member);
}

Result<> assignLate(Scene &scene, const Role &member)
{
    assign(scene, member, ticketsNamedIn(scene.caller.awaitPrompt(), scene.project), true);
    const Checkout checkout = scene.checkout();
    return Witness(scene.project, scene.team, member, checkout, scene.memory)
        .noteStart(scene.caller.assignment, scene.caller.id);
}

void settleUnfinishedTurns(const Scene &scene)
{
    for (const QString &event : Memory(scene.project, kAllSessions).recallAll({kUnfinished})) {
        if (const Result<HookInput> input = parseHookInput(event.toUtf8())) {
            Scene theirs(*input, scene.project, scene.team);
            // It is no fault of whoever is calling now.
            std::ignore = settleTurn(theirs);
        }
    }
}

QString atStop(Scene &scene)
{
    const std::optional<Role> member = scene.identify();
    if (!member && !scene.caller.id.isEmpty())
        notePresence(scene.memory, scene.caller, scene.checkout(), true);
    const Result<QString> answer = member ? endTurn(scene, *member) : QString();
    return answer ? *answer : warningToUser(answer.error().message);
}

} // namespace muster::guard
