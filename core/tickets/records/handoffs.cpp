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

struct Logged
{
    Entry entry;
    Handoff handoff;
};

Result<Log> openHandoffLog(Plan &plan)
{
    return Log::open(plan, kHandoffLog, u"records/handoffs.md"_s);
}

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

bool anyExists(const QString &root, const QStringList &proofs)
{
    return std::ranges::any_of(proofs, [&](const QString &proof) { return proofPath(root, proof).has_value(); });
}

std::optional<Handoff> handoffOf(const Entry &entry, const QString &root)
{
    static const QRegularExpression heading(
        uR"(^(\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d)?)?\s*(\S.{0,60}?)\s*(?:->|→)\s*([^\s:]+)[\s:]*(.*))"_s);
    static const QRegularExpression done(uR"(^[*_]*done\b)"_s, QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = heading.match(entry.title);
    if (!match.hasMatch() || entry.fields.isEmpty())
        return std::nullopt;

    Handoff handoff{.number = numberOf(entry.value(u"id"), u'H').value_or(0),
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
        const bool proven = anyExists(root, handoff.resultProofs.isEmpty() ? handoff.proofs : handoff.resultProofs);
        handoff.status = proven ? Handoff::Done : Handoff::Unproven;
    }
    return handoff;
}

// An entry written without an id takes the first free number after the entry above it, which no later one changes.
QList<Logged> loggedIn(const Log &log, const QString &root)
{
    QList<Logged> all;
    QSet<int> taken;
    for (const Entry &entry : log.entries()) {
        if (const std::optional<Handoff> handoff = handoffOf(entry, root)) {
            all.append({entry, *handoff});
            taken.insert(handoff->number);
        }
    }
    int previous = 0;
    for (Logged &logged : all) {
        int &number = logged.handoff.number;
        if (number == 0) {
            for (number = previous + 1; taken.contains(number); ++number) {
            }
            taken.insert(number);
        }
        previous = number;
    }
    return all;
}

Result<QString> proofSpans(const QString &root, const QStringList &proofs)
{
    QStringList paths;
    for (const QString &proof : proofs) {
        MUSTER_LET(path, proofPath(root, proof));
        paths.append(path);
    }
    return markdown::codeSpans(paths);
}

} // namespace

Result<QList<Handoff>> readHandoffs(const QString &root)
{
    Plan plan(root, {});
    MUSTER_LET(log, openHandoffLog(plan));
    QList<Handoff> handoffs;
    for (const Logged &logged : loggedIn(log, root))
        handoffs.append(logged.handoff);
    return handoffs;
}

Result<Plan> planAddHandoff(const QString &root, Handoff &handoff, const QDateTime &now)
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
    MUSTER_LET(proofs, proofSpans(root, handoff.proofs));

    Plan plan(root, Tr::tr("Hand off to %1").arg(handoff.to));
    MUSTER_LET(log, openHandoffLog(plan));
    handoff.number = log.lastNumber() + 1;
    for (const Logged &earlier : loggedIn(log, root))
        handoff.number = std::max(handoff.number, earlier.handoff.number + 1);

    const QString entry =
        u"## %1  %2 -> %3  %4\n"_s.arg(stamp(now), handoff.from, handoff.to, markdown::inlineText(handoff.title))
        + fieldLine(u"id"_s, handoff.id()) + fieldLine(u"ticket"_s, markdown::inlineText(handoff.ticket))
        + fieldLine(u"files"_s, markdown::codeSpans(handoff.files)) + fieldLine(u"proof"_s, proofs)
        + fieldLine(u"ask"_s, markdown::inlineText(handoff.ask)) + fieldLine(u"status"_s, u"OPEN"_s);
    MUSTER_TRY(log.append(plan, handoff.number, entry));
    return plan;
}

Result<Plan> planCompleteHandoff(const QString &root, int number, const Completion &completion, const QDateTime &now)
{
    const QString id = Handoff{.number = number}.id();
    Plan plan(root, Tr::tr("Finish handoff %1").arg(id));
    MUSTER_LET(log, openHandoffLog(plan));

    QList<Entry> matches;
    Handoff handoff;
    for (const Logged &logged : loggedIn(log, root)) {
        if (logged.handoff.number == number) {
            matches.append(logged.entry);
            handoff = logged.handoff;
        }
    }
    MUSTER_LET(entry, log.single(matches, id));
    if (handoff.status == Handoff::Done)
        return fail(Tr::tr("%1 is already done").arg(id));
    if (completion.proofs.isEmpty() && (handoff.to != kOwner || !anyExists(root, handoff.proofs)))
        return fail(Tr::tr("%1 cannot be done without a proof file: a screenshot, a log or test output").arg(id));
    MUSTER_LET(proofs, proofSpans(root, completion.proofs));

    const QString lines = fieldLine(u"status"_s, u"DONE "_s + stamp(now))
                          + fieldLine(u"result"_s, markdown::inlineText(completion.result))
                          + fieldLine(u"result proof"_s, proofs);
    MUSTER_TRY(plan.write(kHandoffLog, withStatus(log.document(), entry, lines)));
    return plan;
}

Result<QString> proofPath(const QString &root, const QString &path)
{
    const QDir project(root);
    const QFileInfo file(resolvePath(project.absoluteFilePath(path)));
    if (!isInside(file.filePath(), root))
        return fail(Tr::tr("the proof %1 is outside the project; copy it in, so that others can open it").arg(path));
    const QString relative = project.relativeFilePath(file.filePath());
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
