#include "core/tickets/recall/remember.h"

#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/project/copies.h"

namespace muster::recall {
namespace {

constexpr qsizetype kLongestFact = 2000;

} // namespace

Result<Plan> planRemember(const Project &project, const QString &fact, const QString &source)
{
    if (fact.trimmed().isEmpty())
        return fail(Tr::tr("give the fact to remember"));
    if (fact.size() + source.size() > kLongestFact)
        return fail(Tr::tr("a fact may have at most %1 characters; put longer notes in a ticket").arg(kLongestFact));

    Plan plan(project.root(), Tr::tr("Remember a fact"));
    MUSTER_LET(existing, plan.read(project.layout().factsFile()));
    QString text = existing.value_or(readResource(u"templates/ticket/facts.md"_s));
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        text += u'\n';
    const QString origin = source.trimmed().isEmpty() ? QString() : u" (%1)"_s.arg(markdown::codeSpan(source));
    const QString bullet = u"- %1%2\n"_s.arg(markdown::inlineText(fact), origin);
    MUSTER_LET(known, Copies(project).textOf(project.layout().factsFile()));
    if ((known + u'\n').contains(u'\n' + bullet))
        return plan;

    const QString lastLine = text.section(u'\n', -2, -2);
    if (!lastLine.isEmpty() && !lastLine.startsWith(u"- "))
        text += u'\n';
    MUSTER_TRY(plan.write(project.layout().factsFile(), text + bullet));
    return plan;
}

} // namespace muster::recall
