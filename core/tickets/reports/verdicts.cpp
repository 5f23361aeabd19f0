#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kVerdictReach = 60;

bool offersChoice(const Words &words)
{
    return words.startsWith({u"pass or fail", u"pass fail", u"done failed", u"done or", u"written or"});
}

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

Verdict verdictIn(ReportKind kind, QStringView value)
{
    // What is struck through has been taken back.
    if (const qsizetype struck = value.startsWith(u"~~") ? value.indexOf(u"~~", 2) : -1; struck > 0)
        value = value.sliced(struck + 2);
    const Words words(value.left(kVerdictReach));
    if (words.isEmpty() || offersChoice(words))
        return Verdict::Unknown;
    if (words.startsWith({u"blocked", u"stopped", u"escalate", u"escalated", u"escalating"}))
        return Verdict::Blocked;
    // New tests are meant to fail.
    if (kind == ReportKind::Tests)
        return words.startsWith({u"broken", u"not written"}) ? Verdict::Blocked : Verdict::Pass;
    if (words.startsWith({u"partial", u"partially", u"partly", u"incomplete"}))
        return Verdict::Partial;
    if (words.startsWith({u"fail", u"failed", u"fails", u"failure", u"reject", u"rejected", u"changes requested",
                          u"changes required", u"request changes", u"needs changes", u"needs work", u"not approved",
                          u"not done"}))
        return Verdict::Fail;
    if (words.startsWith({u"pass", u"passed", u"approve", u"approved", u"lgtm"}))
        return Verdict::Pass;
    // A review that is "done" has not said how it went.
    const bool finished = words.startsWith({u"done", u"complete", u"completed", u"success", u"fixed", u"ok"});
    return finished && kind == ReportKind::Build ? Verdict::Pass : Verdict::Unknown;
}

Verdict bareVerdictIn(ReportKind kind, QStringView line)
{
    const Words words(line.left(kVerdictReach));
    const bool alone = words.at(1).isEmpty() || words.is({u"changes requested", u"request changes"});
    const bool shouted = line.left(kVerdictReach).contains(words.at(0).toString().toUpper());
    const bool pasted = words.startsWith({u"failed failures", u"failed errors"}) || line.contains(u"::")
                        || line.contains(u'\t') || line.startsWith(u'`');
    if (pasted || (kind == ReportKind::Tests && !words.startsWith({u"blocked"})))
        return Verdict::Unknown;
    return alone || (shouted && kind != ReportKind::Build) ? verdictIn(kind, line) : Verdict::Unknown;
}

Cause causeNamed(const Words &value)
{
    if (value.startsWith({u"mechanical or logic", u"mechanical logic"}))
        return Cause::Unknown;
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

std::optional<Level> levelIn(const Words &words)
{
    for (const QStringView word : QStringView(words.text()).tokenize(u' ')) {
        for (const Level level : {Level::Junior, Level::Mid, Level::Senior}) {
            if (word == nameOf(level) || word == modelOf(level))
                return level;
        }
    }
    return std::nullopt;
}

} // namespace muster::tickets
