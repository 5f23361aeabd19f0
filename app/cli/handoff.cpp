#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"
#include "core/team/roster.h"
#include "core/team/teamfile.h"
#include "core/tickets/owner.h"
#include "core/tickets/records/log.h"

#include <QFileInfo>

namespace muster::cli {
namespace {

using records::Handoff;

// A path is from the working folder where it exists there, as a shell completes it; else from the project's root.
QStringList proofsOf(const Invocation &invocation)
{
    QStringList paths;
    for (const QString &typed : invocation.values(u"proof"_s))
        paths.append(QFileInfo::exists(typed) ? QFileInfo(typed).absoluteFilePath() : typed);
    return paths;
}

// Only a warning, since an agent written by hand is not in the team file.
void warnOfStranger(const QString &root, const QString &name)
{
    const Result<std::optional<Team>> team = loadTeam(root);
    if (!team)
        return warn(team.error().message);
    if (!*team)
        return;
    const QStringList known = Roster(**team).names() << (*team)->preset().lead << records::kOwner;
    if (!known.contains(name))
        warn(u"--to: "_s + unknownValueMessage(name, known));
}

Result<Exit> runHandoffAdd(const Invocation &invocation)
{
    if (!invocation.has(u"from"_s) || !invocation.has(u"to"_s))
        return fail(Tr::tr("say who hands off to whom, with --from ROLE and --to ROLE"));
    Handoff handoff{.from = invocation.value(u"from"_s).toLower(),
                    .to = invocation.value(u"to"_s).toLower(),
                    .title = invocation.arguments.join(u' '),
                    .ticket = invocation.value(u"ticket"_s),
                    .ask = invocation.value(u"ask"_s),
                    .files = splitList(invocation.values(u"files"_s).join(u',')),
                    .proofs = proofsOf(invocation)};
    MUSTER_LET(plan,
               carryOut(
                   invocation,
                   [&] { return tickets::planHandoff(invocation.project, handoff, QDateTime::currentDateTime()); },
                   handoff.from == records::kOwner ? historyOfCaller() : historyOfRecord()));
    warnOfStranger(invocation.project.teamRoot(), handoff.to);
    return reportPlan(plan, invocation, u"%1: %2 -> %3"_s.arg(handoff.id(), handoff.from, handoff.to),
                      {{"id", handoff.id()}});
}

Result<Exit> runHandoffDone(const Invocation &invocation)
{
    MUSTER_LET(number, records::numberOf(invocation.arguments.first(), u'H'));
    std::optional<bool> approved;
    if (invocation.has(u"verdict"_s)) {
        const QString verdict = invocation.value(u"verdict"_s).toLower();
        if (verdict != u"pass" && verdict != u"fail")
            return fail(Tr::tr("--verdict takes pass or fail"));
        approved = verdict == u"pass";
    }
    const records::Completion completion{proofsOf(invocation), invocation.value(u"note"_s)};
    MUSTER_LET(plan, carryOut(
                         invocation,
                         [&] {
                             return tickets::planHandoffDone(invocation.project, number, completion, approved,
                                                             QDateTime::currentDateTime());
                         },
                         approved.has_value() ? historyOfCaller() : historyOfRecord()));
    return reportPlan(plan, invocation, plan.title() + u':');
}

void printHandoff(const Handoff &handoff)
{
    const std::array statuses = {Tr::tr("open"), Tr::tr("marked done, but its proof is missing"), Tr::tr("done")};
    printLine(u"%1  %2 -> %3  %4 (%5)"_s.arg(handoff.id(), handoff.from, handoff.to, handoff.title,
                                             statuses.at(handoff.status)));
    QList<QStringList> rows = {{{}, Tr::tr("ticket"), handoff.ticket},
                               {{}, Tr::tr("ask"), handoff.ask},
                               {{}, Tr::tr("files"), handoff.files.join(u", "_s)},
                               {{}, Tr::tr("proof"), (handoff.proofs + handoff.resultProofs).join(u", "_s)},
                               {{}, Tr::tr("result"), handoff.result}};
    rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
    print(tableText(rows));
}

Result<Exit> runHandoffList(const Invocation &invocation)
{
    MUSTER_LET(handoffs, records::readHandoffs(invocation.project));
    std::ranges::for_each(records::repeatedNumbers(records::kHandoffLog, handoffs), warn);
    handoffs.removeIf([&](const Handoff &handoff) {
        return (handoff.status == Handoff::Done && !invocation.has(u"all"_s))
               || (invocation.has(u"to"_s) && handoff.to != invocation.value(u"to"_s).toLower());
    });

    if (invocation.json()) {
        Json rows = Json::array();
        for (const Handoff &handoff : std::as_const(handoffs))
            rows.push_back(toJson(handoff));
        printJson({{"handoffs", rows}});
    } else if (handoffs.isEmpty()) {
        printLine(Tr::tr("No handoffs are waiting."));
    } else {
        std::ranges::for_each(handoffs, printHandoff);
    }
    return Fine;
}

} // namespace

Command handoffCommand()
{
    const Option proof{u"proof"_s, u"FILE"_s,
                       Tr::tr("A screenshot, log or test output in the project; may be repeated")};
    const Command add{.name = u"add"_s,
                      .arguments = {u"TITLE..."_s},
                      .help = Tr::tr("Leave work for another role"),
                      .options = {{u"from"_s, u"ROLE"_s, Tr::tr("Who is handing off")},
                                  {u"to"_s, u"ROLE"_s, Tr::tr("Who must pick it up; \"owner\" for the user's verdict")},
                                  {u"ask"_s, u"TEXT"_s, Tr::tr("What they are to do")},
                                  {u"files"_s, u"PATHS"_s, Tr::tr("The files concerned, separated by commas")},
                                  {u"ticket"_s, u"SLUG"_s, Tr::tr("The ticket that it belongs to")},
                                  proof},
                      .run = runHandoffAdd};
    const Command done{
        .name = u"done"_s,
        .arguments = {u"ID"_s},
        .help = Tr::tr("Mark a handoff done, with its proof"),
        .options = {proof,
                    {u"note"_s, u"TEXT"_s, Tr::tr("What was done, or the owner's own words")},
                    {u"verdict"_s, u"pass|fail"_s, Tr::tr("The owner's verdict, for a handoff to them")}},
        .run = runHandoffDone};
    const Command list{.name = u"list"_s,
                       .help = Tr::tr("List the handoffs that are waiting"),
                       .options = {{u"to"_s, u"ROLE"_s, Tr::tr("Only this role's inbox")},
                                   {u"all"_s, {}, Tr::tr("Include those that are done")}},
                       .run = runHandoffList};
    return {.name = u"handoff"_s,
            .help = Tr::tr("Pass work between roles through the handoff log"),
            .run = runHandoffList,
            .subcommands = {add, done, list}};
}

} // namespace muster::cli
