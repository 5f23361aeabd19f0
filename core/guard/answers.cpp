#include "core/guard/answers.h"

#include "core/base/json.h"

namespace muster::guard {
namespace {

QString messageOf(const Denial &denial)
{
    return u"Muster guard (%1): %2"_s.arg(nameOf(denial.rule), denial.reason);
}

} // namespace

QString refusal(const Denial &denial)
{
    return toJsonText({{"hookSpecificOutput",
                        {{"hookEventName", "PreToolUse"},
                         {"permissionDecision", "deny"},
                         {"permissionDecisionReason", messageOf(denial)}}}},
                      -1);
}

QString warningToUser(const QString &cause)
{
    return toJsonText({{"systemMessage", u"Muster's guard: "_s + cause}}, -1);
}

Denial uncheckedBecause(const Error &error)
{
    return {Rule::Unchecked, {}, u"The team's rules cannot be checked: %1. Stop and report this."_s.arg(error.message)};
}

QString sendingBack(const QList<Denial> &denials)
{
    QStringList reasons;
    std::ranges::transform(denials, std::back_inserter(reasons), messageOf);
    return toJsonText({{"decision", "block"}, {"reason", reasons.join(u"\n\n"_s)}}, -1);
}

QString moreContext(const QString &event, const QString &text, const QString &warning)
{
    Json answer = {{"hookSpecificOutput", {{"hookEventName", event}, {"additionalContext", text}}}};
    if (!warning.isEmpty())
        answer["systemMessage"] = u"Muster's guard: "_s + warning;
    return toJsonText(answer, -1);
}

} // namespace muster::guard
