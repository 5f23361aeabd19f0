#include "core/guard/company.h"

#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/tickets/evidence/ticketcode.h"

#include <QDateTime>

namespace muster::guard {
namespace {

const QString kPresence = u"presence"_s;
constexpr qsizetype kTurnDigits = 8;
constexpr qsizetype kMostWritesNoted = 20;

QString stampOf(const QString &path)
{
    const platform::FileStatus status = platform::statusOf(path);
    return u"%1 %2"_s.arg(status.size).arg(status.changed);
}

} // namespace

QString turnOf(const QString &call)
{
    return digestOf(call.toUtf8()).left(kTurnDigits);
}

void notePresence(Memory &memory, const Caller &caller, const Checkout &checkout, bool hasEnded)
{
    const Json presence = {{"id", caller.id},
                           {"role", caller.role},
                           {"transcript", caller.transcript},
                           {"root", checkout.root},
                           {"call", caller.assignment.call},
                           {"time", QDateTime::currentMSecsSinceEpoch()},
                           {"ended", hasEnded}};
    memory.store({kPresence, caller.id}, toJsonText(presence, -1));
}

void noteWrites(Memory &memory, const Caller &caller, const Effects &effects)
{
    for (const Write &write : effects.writes.mid(0, kMostWritesNoted)) {
        if (!write.isVague() && !write.path.startsWith(u"/dev/"))
            memory.store({u"wrote"_s, resolvePath(write.path)}, stampOf(write.path) + u'\n' + caller.id);
    }
}

bool isAsAnotherWroteIt(Memory &memory, const Caller &caller, const QString &path)
{
    const QString noted = memory.recall({u"wrote"_s, path});
    return noted.section(u'\n', 0, 0) == stampOf(path) && noted.section(u'\n', 1) != caller.id;
}

QList<Companion> companionsOf(const Caller &caller, const Checkout &checkout, qint64 since, const Project &project,
                              Memory &memory)
{
    QList<Companion> companions;
    QStringList knownTurns = {turnOf(caller.assignment.call)};
    for (const QString &text : memory.recallAll({kPresence})) {
        const Json presence = parseJson(text.toUtf8()).value_or(Json::object());
        const QString transcript = textAt(presence, "transcript");
        QString call = readSubagentMeta(transcript).value_or(SubagentMeta()).call;
        call = call.isEmpty() ? textAt(presence, "call") : call;
        knownTurns.append(turnOf(call));
        const bool isPresent = !presence.value("ended", true) || presence.value("time", qint64(0)) >= since;
        if (isPresent && textAt(presence, "id") != caller.id && textAt(presence, "root") == checkout.root)
            companions.append(
                {textAt(presence, "role"), assignmentOfCall(memory, call).value_or(Assignment()).tickets, transcript});
    }
    for (const tickets::Check &check : tickets::checksOfOthers(project, {}, since)) {
        if (!knownTurns.contains(check.turn) && check.worktree == (checkout.isLinked ? checkout.name() : QString()))
            companions.append({.role = check.role, .files = check.files.keys()});
    }
    return companions;
}

} // namespace muster::guard
