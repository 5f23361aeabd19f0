#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/planoutput.h"
#include "core/base/tr.h"
#include "core/tickets/records/decisions.h"
#include "core/tickets/records/log.h"

namespace muster::cli {
namespace {

using records::Decision;

Result<Exit> runDecisionAdd(const Invocation &invocation)
{
    Decision decision{.question = invocation.arguments.join(u' '),
                      .context = invocation.value(u"context"_s),
                      .options = invocation.values(u"option"_s),
                      .recommendation = invocation.value(u"recommend"_s),
                      .reason = invocation.value(u"why"_s)};
    MUSTER_LET(plan, carryOut(
                         invocation,
                         [&] { return records::planRaiseDecision(invocation.project, decision, QDate::currentDate()); },
                         historyOfRecord()));
    return reportPlan(plan, invocation, u"%1: %2"_s.arg(decision.id(), decision.question.simplified()),
                      {{"id", decision.id()}, {"number", decision.number}});
}

Result<Exit> runDecisionResolve(const Invocation &invocation)
{
    MUSTER_LET(number, records::numberOf(invocation.arguments[0], u'D'));
    MUSTER_LET(plan, carryOut(
                         invocation,
                         [&] {
                             return records::planResolveDecision(invocation.project, number, invocation.arguments[1],
                                                                 invocation.value(u"note"_s), QDate::currentDate());
                         },
                         historyOfCaller()));
    return reportPlan(plan, invocation, plan.title() + u':');
}

void printDecision(const Decision &decision)
{
    printLine(u"%1 (%2): %3"_s.arg(decision.id(), decision.resolved ? Tr::tr("resolved") : Tr::tr("open"),
                                   decision.question));
    for (qsizetype index = 0; index < decision.options.size(); ++index) {
        const QString letter = records::optionLetter(index);
        QString row = u"  %1. %2"_s.arg(letter, decision.options[index]);
        if (letter == decision.choice)
            row = Tr::tr("%1 (chosen)").arg(row);
        else if (letter == decision.recommendation)
            row = Tr::tr("%1 (recommended)").arg(row);
        printLine(row);
    }
    if (!decision.resolution.isEmpty())
        printLine(u"  "_s + decision.resolution);
}

Result<Exit> runDecisionList(const Invocation &invocation)
{
    MUSTER_LET(decisions, records::readDecisions(invocation.project));
    std::ranges::for_each(records::repeatedNumbers(records::kDecisionLog, decisions), warn);
    if (invocation.has(u"open"_s))
        decisions.removeIf([](const Decision &decision) { return decision.resolved; });

    if (invocation.json()) {
        Json rows = Json::array();
        for (const Decision &decision : std::as_const(decisions))
            rows.push_back(toJson(decision));
        printJson({{"decisions", rows}});
    } else if (decisions.isEmpty()) {
        printLine(Tr::tr("No decisions to show. Raise one with: muster decision add"));
    } else {
        std::ranges::for_each(decisions, printDecision);
    }
    return Fine;
}

} // namespace

Command decisionCommand()
{
    const Command add{
        .name = u"add"_s,
        .arguments = {u"QUESTION..."_s},
        .help = Tr::tr("Raise a question, and give it the next number"),
        .options = {{u"option"_s, u"TEXT"_s, Tr::tr("A possible answer; give two or more, as A, B and so on")},
                    {u"recommend"_s, u"LETTER"_s, Tr::tr("The option that you recommend")},
                    {u"why"_s, u"TEXT"_s, Tr::tr("The reason for recommending it")},
                    {u"context"_s, u"TEXT"_s, Tr::tr("What a reader needs to know")}},
        .run = runDecisionAdd};
    const Command resolve{.name = u"resolve"_s,
                          .arguments = {u"ID"_s, u"LETTER"_s},
                          .help = Tr::tr("Record the answer in the question's own entry"),
                          .options = {{u"note"_s, u"TEXT"_s, Tr::tr("Why this option was chosen")}},
                          .run = runDecisionResolve};
    const Command list{.name = u"list"_s,
                       .help = Tr::tr("List the decisions"),
                       .options = {{u"open"_s, {}, Tr::tr("Only those that wait for an answer")}},
                       .run = runDecisionList};
    return {.name = u"decision"_s,
            .help = Tr::tr("Keep the numbered log of questions and their answers"),
            .run = runDecisionList,
            .subcommands = {add, resolve, list}};
}

} // namespace muster::cli
