#include "core/tickets/records/handoffs.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/tickets/records/log.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace muster::records {
namespace {

constexpr int kFirstProvisionalNumber = 10'000;

struct Logged
{
    Entry entry;
    Handoff handoff;
    bool isProvisional = false;
};

const LogFile kHandoffs = {kHandoffLog, u"records/handoffs.md"_s};

QString stamp(const QDateTime &time)
{
    return time.toString(u"yyyy-MM-dd HH:mm"_s);
}

// Code spans where the value has any; else its comma-separated items, without remarks in brackets.
QStringList pathsIn(const QString &value)
{
    static const QRegularExpression span(uR"((`+) ?(.+?) ?\1(?!`))"_s);
    static const QRegularExpression item(uR"(\s*([^,]+?)(?:\s+\([^)]*\))?\s*(?:,|$))"_s);
    QStringList paths;
    for (const QRegularExpressionMatch &match : (value.contains(u'`') ? span : item).globalMatch(value))
        paths.append(match.captured(match.lastCapturedIndex()));
    return paths;
}

bool anyExists(const Project &project, const QStringList &proofs)
{
    return std::ranges::any_of(proofs, [&](const QString &proof) { return proofPath(project, proof).has_value(); });
}

std::optional<Handoff> handoffOf(const Entry &entry, const Project &project)
{
    static const QRegularExpression heading(
        uR"(^(\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d)?)?\s*(\S.{0,60}?)\s*(?:->|→)\s*([^\s:]+)[\s:]*(.*))"_s);
    static const QRegularExpression done(uR"(^[*_]*done\b)"_s, QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = heading.match(entry.title);
    if (!match.hasMatch() || entry.fields.isEmpty())
        return std::nullopt;

    // An entry that was written by hand may have no id, and is then given one.
    const Result<int> number = numberOf(entry.value(u"id"), u'H');
    Handoff handoff{.number = number ? *number : 0,
                    .line = entry.line,
                    .when = match.captured(1),
                    .from = match.captured(2).toLower(),
                    .to = match.captured(3).toLower(),
                    .title = match.captured(4),
                    .ticket = entry.value(u"ticket").remove(u'`'),
                    .ask = markdown::unescaped(entry.value(u"ask")),
                    .files = pathsIn(entry.value(u"files")),
                    .proofs = pathsIn(entry.value(u"proof")),
                    .result = markdown::unescaped(entry.value(u"result")),
                    .resultProofs = pathsIn(entry.value(u"result proof"))};
    if (done.match(entry.value(u"status")).hasMatch()) {
        const bool proven = anyExists(project, handoff.resultProofs.isEmpty() ? handoff.proofs : handoff.resultProofs);
        handoff.status = proven ? Handoff::Done : Handoff::Unproven;
    }
    return handoff;
}

// An entry written without an id takes the first free number after the entry above it, which no later one changes.
// Entries of other worktrees can come above one in a worktree, so until that is merged its number is made from its
// heading.
QList<Logged> loggedIn(const Log &log, const Project &project)
{
    QList<Logged> all;
    QSet<int> taken;
    for (const Entry &entry : log.entries()) {
        if (const std::optional<Handoff> handoff = handoffOf(entry, project)) {
            all.append({entry, *handoff});
            all.last().handoff.root = log.originOf(entry).root;
            taken.insert(handoff->number);
        }
    }
    int previous = 0;
    for (Logged &logged : all) {
        int &number = logged.handoff.number;
        const bool isAtHome = logged.handoff.root == project.home().root;
        if (number == 0) {
            logged.isProvisional = !isAtHome;
            const QByteArray title = logged.entry.title.toUtf8();
            for (number = isAtHome ? previous + 1 : kFirstProvisionalNumber + qChecksum(title); taken.contains(number);)
                ++number;
            taken.insert(number);
        }
        previous = isAtHome ? number : previous;
    }
    return all;
}

Result<QString> proofSpans(const Project &project, const QStringList &proofs)
{
    QStringList paths;
    for (const QString &proof : proofs) {
        MUSTER_LET(path, proofPath(project, proof));
        paths.append(path);
    }
    return markdown::codeSpans(paths);
}

} // namespace

Result<QList<Handoff>> readHandoffs(const Project &project)
{
    MUSTER_LET(log, Log::read(project, kHandoffs));
    QList<Handoff> handoffs;
    for (const Logged &logged : loggedIn(log, project))
        handoffs.append(logged.handoff);
    return handoffs;
}

Result<Plan> planAddHandoff(const Project &project, Handoff &handoff, const QDateTime &now)
{
    static const QRegularExpression name(uR"(\A[a-z][a-z0-9-]*\z)"_s);
    for (const QString &party : {handoff.from, handoff.to}) {
        if (!name.match(party).hasMatch())
            return fail(Tr::tr("\"%1\" is not the name of a role").arg(party));
    }
    if (handoff.title.trimmed().isEmpty())
        return fail(Tr::tr("a handoff needs a title"));
    if (handoff.to == kOwner && handoff.proofs.isEmpty())
        return fail(Tr::tr("a handoff to the owner needs a proof file for them to judge"));
    MUSTER_LET(proofs, proofSpans(project, handoff.proofs));

    Plan plan(project.root(), Tr::tr("Hand off to %1").arg(handoff.to));
    MUSTER_LET(log, Log::read(project, kHandoffs));
    handoff.number = log.lastNumber() + 1;
    for (const Logged &earlier : loggedIn(log, project))
        handoff.number = std::max(handoff.number, earlier.isProvisional ? 0 : earlier.handoff.number + 1);

    const QString entry =
        u"## %1  %2 -> %3  %4\n"_s.arg(stamp(now), handoff.from, handoff.to, markdown::inlineText(handoff.title))
        + fieldLine(u"id"_s, handoff.id()) + fieldLine(u"ticket"_s, markdown::inlineText(handoff.ticket))
        + fieldLine(u"files"_s, markdown::codeSpans(handoff.files)) + fieldLine(u"proof"_s, proofs)
        + fieldLine(u"ask"_s, markdown::inlineText(handoff.ask)) + fieldLine(u"status"_s, u"OPEN"_s);
    MUSTER_TRY(log.append(plan, handoff.number, entry));
    return plan;
}

Result<Plan> planCompleteHandoff(const Project &project, int number, const Completion &completion, const QDateTime &now)
{
    const QString id = Handoff{.number = number}.id();
    Plan plan(project.root(), Tr::tr("Finish handoff %1").arg(id));
    MUSTER_LET(log, Log::read(project, kHandoffs));

    QList<Entry> matches;
    Handoff handoff;
    for (const Logged &logged : loggedIn(log, project)) {
        if (logged.handoff.number == number) {
            matches.append(logged.entry);
            handoff = logged.handoff;
        }
    }
    MUSTER_LET(entry, log.single(matches, id));
    if (handoff.status == Handoff::Done)
        return fail(Tr::tr("%1 is already done").arg(id));
    if (completion.proofs.isEmpty() && (handoff.to != kOwner || !anyExists(project, handoff.proofs)))
        return fail(Tr::tr("%1 cannot be done without a proof file: a screenshot, a log or test output").arg(id));
    MUSTER_LET(proofs, proofSpans(project, completion.proofs));

    const QString lines = fieldLine(u"status"_s, u"DONE "_s + stamp(now))
                          + fieldLine(u"result"_s, markdown::inlineText(completion.result))
                          + fieldLine(u"result proof"_s, proofs);
    MUSTER_TRY(log.setStatus(plan, entry, lines));
    return plan;
}

Result<QString> proofPath(const Project &project, const QString &path)
{
    // A proof may be in the worktree where the work was done.
    const QFileInfo file(resolvePath(QDir(project.rootHolding(path)).absoluteFilePath(path)));
    const QString relative = project.relativePath(file.filePath());
    if (relative.isEmpty() && file.filePath() != project.root())
        return fail(Tr::tr("the proof %1 is outside the project; copy it in, so that others can open it").arg(path));
    if (!file.exists())
        return fail(Tr::tr("the proof %1 does not exist").arg(relative), Error::NotFound);
    if (!file.isFile() || file.size() == 0 || relative == kHandoffLog)
        return fail(Tr::tr("%1 proves nothing; give a screenshot, a log or test output").arg(relative));
    return relative;
}

Json toJson(const Handoff &handoff)
{
    static constexpr std::array statuses = {"open", "unproven", "done"};
    return {{"id", handoff.id()},
            {"when", textOrNull(handoff.when)},
            {"from", handoff.from},
            {"to", handoff.to},
            {"title", handoff.title},
            {"ticket", textOrNull(handoff.ticket)},
            {"ask", textOrNull(handoff.ask)},
            {"files", handoff.files},
            {"proof", handoff.proofs},
            {"status", statuses.at(handoff.status)},
            {"result", textOrNull(handoff.result)},
            {"result_proof", handoff.resultProofs},
            {"line", handoff.line}};
}

} // namespace muster::records
