#include "core/tickets/reports/causes.h"

namespace muster::tickets {
namespace {

bool asksForDecision(const Words &sentence)
{
    return sentence.affirms({u"needs a decision", u"need a decision", u"decision needed", u"decision is needed",
                             u"requires a decision", u"please decide"})
           || sentence.contains(
               {u"spec does not say", u"spec doesn t say", u"decision the spec", u"decision that the spec"});
}

bool asksForScope(const Words &sentence)
{
    return sentence.affirms({u"wider scope", u"widen the scope", u"file outside the spec"})
           || sentence.contains({u"spec does not list", u"spec doesn t list", u"not listed in the spec",
                                 u"not in the spec s files", u"not listed under files", u"not listed in files"});
}

} // namespace

Cause causeNamed(const Words &value)
{
    if (value.startsWith({u"mechanical or logic", u"mechanical logic"}))
        return Cause::Unknown;
    if (value.startsWith({u"mechanical and logic"}))
        return Cause::Logic;
    if (value.startsWith({u"mechanical"}))
        return Cause::Mechanical;
    if (value.startsWith({u"logic", u"logical"}))
        return Cause::Logic;
    if (value.startsWith({u"decision"}))
        return Cause::Decision;
    return value.startsWith({u"scope"}) ? Cause::Scope : Cause::Unknown;
}

Cause causeArgued(const QString &prose)
{
    bool mechanical = false;
    bool logic = false;
    // A sentence at a time, so that a "not" reaches no further than its own.
    for (const QStringView text : QStringView(prose).tokenize(u". ")) {
        const Words sentence(text);
        if (asksForDecision(sentence))
            return Cause::Decision;
        if (asksForScope(sentence))
            return Cause::Scope;
        mechanical = mechanical || sentence.affirms({u"mechanical"});
        logic = logic || sentence.is({u"logic"})
                || sentence.affirms({u"logic problem", u"logic error", u"logic bug", u"logic issue", u"logic failure",
                                     u"looks like logic", u"looks logic", u"is logic", u"logic not mechanical",
                                     u"logic next level"});
    }
    if (mechanical == logic)
        return Cause::Unknown;
    return logic ? Cause::Logic : Cause::Mechanical;
}

} // namespace muster::tickets
