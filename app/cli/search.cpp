#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/tickets/recall/corpus.h"

namespace muster::cli {
namespace {

constexpr int kDefaultFindings = 20;

Result<Exit> runSearch(const Invocation &invocation)
{
    const int limit = invocation.has(u"limit"_s) ? invocation.value(u"limit"_s).toInt() : kDefaultFindings;
    if (limit < 1)
        return fail(Tr::tr("--limit takes a number from 1 up, not \"%1\"").arg(invocation.value(u"limit"_s)));
    const QString text = invocation.arguments.join(u' ');
    const search::Query query(text);
    if (query.size() == 0)
        return fail(Tr::tr("\"%1\" has no word to search for").arg(text));

    const recall::Corpus corpus = recall::Corpus::read(invocation.project);
    for (const QString &problem : corpus.problems())
        warn(problem);
    const QList<recall::Finding> findings = corpus.find(query, limit);
    Json results = Json::array();
    for (const recall::Finding &finding : findings) {
        if (invocation.json()) {
            results.push_back(toJson(finding));
            continue;
        }
        const QString place = u"%1:%2"_s.arg(finding.path, QString::number(finding.line));
        printLine(finding.id.isEmpty() ? place : u"%1  %2"_s.arg(place, finding.title));
        printLine(u"    "_s + finding.snippet.text);
    }
    if (invocation.json())
        printJson({{"results", results}});
    return findings.isEmpty() ? decline(Tr::tr("nothing matches \"%1\"").arg(text)) : Fine;
}

} // namespace

Command searchCommand()
{
    return {.name = u"search"_s,
            .arguments = {u"TEXT..."_s},
            .help = Tr::tr("Search the tickets, facts, decisions and backlog"),
            .options = {{u"limit"_s, u"N"_s, Tr::tr("Show the best N, instead of %1").arg(kDefaultFindings)}},
            .run = runSearch};
}

} // namespace muster::cli
