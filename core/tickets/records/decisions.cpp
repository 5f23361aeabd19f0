#include "core/tickets/records/decisions.h"

#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/tickets/records/log.h"

#include <QRegularExpression>

namespace muster::records {
namespace {

constexpr qsizetype kMaxOptions = 26;

const LogFile kDecisions = {kDecisionLog, u"records/decision-log.md"_s};

// "B, because it is simpler" gives the letter and the rest.
std::pair<QString, QString> splitLetter(const QString &value)
{
    static const QRegularExpression shape(uR"(^[*_(]*([A-Za-z])[*_)]*(?:$|\s*[.,:;—-]\s*(.*)))"_s);
    const QRegularExpressionMatch match = shape.match(value);
    if (!match.hasMatch())
        return {{}, markdown::unescaped(value)};
    return {match.captured(1).toUpper(), markdown::unescaped(match.captured(2))};
}

QString joinLetter(const QString &letter, const QString &words)
{
    return words.trimmed().isEmpty() ? letter : u"%1. %2"_s.arg(letter, markdown::inlineText(words));
}

QList<Decision> decisionsOf(const Log &log)
{
    QList<Decision> decisions;
    for (const Entry &entry : log.entries()) {
        if (const std::optional<Decision> decision = decisionOf(entry))
            decisions.append(*decision);
    }
    return decisions;
}

Result<QString> letterAmong(const QString &typed, qsizetype optionCount)
{
    QStringList letters;
    for (qsizetype index = 0; index < optionCount; ++index)
        letters.append(optionLetter(index));
    const QString letter = typed.trimmed().toUpper();
    if (!letters.contains(letter))
        return fail(Tr::tr("\"%1\" is not an option; choose one of %2").arg(typed, letters.join(u", "_s)));
    return letter;
}

Result<> validate(const Decision &decision)
{
    const auto isBlank = [](const QString &text) { return text.trimmed().isEmpty(); };
    if (isBlank(decision.question))
        return fail(Tr::tr("a decision needs a question"));
    if (decision.options.size() < 2 || decision.options.size() > kMaxOptions
        || std::ranges::any_of(decision.options, isBlank))
        return fail(Tr::tr("a decision needs between 2 and %1 options, none of them empty").arg(kMaxOptions));
    if (isBlank(decision.recommendation))
        return fail(Tr::tr("a decision needs a recommendation: the letter of one option"));
    return {};
}

} // namespace

QString optionLetter(qsizetype index)
{
    return QChar(u'A' + int(index));
}

std::optional<Decision> decisionOf(const Entry &entry)
{
    static const QRegularExpression heading(uR"(^D-?(\d{1,9})\b[\s.:—–-]*(.*))"_s);
    const QRegularExpressionMatch match = heading.match(entry.title);
    if (!match.hasMatch())
        return std::nullopt;

    Decision decision{.number = match.captured(1).toInt(),
                      .line = entry.line,
                      .question = match.captured(2),
                      .context = markdown::unescaped(entry.value(u"Context")),
                      .raised = entry.value(u"Raised")};
    while (const Field *option = entry.field(optionLetter(decision.options.size()))) {
        decision.options.append(markdown::unescaped(option->value));
        if (decision.options.size() == kMaxOptions)
            break;
    }
    std::tie(decision.recommendation, decision.reason) = splitLetter(entry.value(u"Recommendation"));
    std::tie(decision.choice, decision.resolution) = splitLetter(entry.value(u"Resolution"));
    decision.resolved =
        !entry.value(u"Resolution").isEmpty() || entry.value(u"Status").startsWith(u"resolved"_s, Qt::CaseInsensitive);
    return decision;
}

Result<QList<Decision>> readDecisions(const Project &project)
{
    MUSTER_LET(log, Log::read(project, kDecisions));
    return decisionsOf(log);
}

Result<Plan> planRaiseDecision(const Project &project, Decision &decision, QDate today)
{
    MUSTER_TRY(validate(decision));
    MUSTER_LET(recommended, letterAmong(decision.recommendation, decision.options.size()));
    Plan plan(project.root(), Tr::tr("Raise a decision"));
    MUSTER_LET(log, Log::read(project, kDecisions));

    decision.number = log.lastNumber() + 1;
    for (const Decision &earlier : decisionsOf(log))
        decision.number = std::max(decision.number, earlier.number + 1);

    QString entry = u"## %1: %2\n\n"_s.arg(decision.id(), markdown::inlineText(decision.question))
                    + fieldLine(u"Raised"_s, today.toString(Qt::ISODate))
                    + fieldLine(u"Context"_s, markdown::inlineText(decision.context));
    for (qsizetype index = 0; index < decision.options.size(); ++index)
        entry += fieldLine(optionLetter(index), markdown::inlineText(decision.options[index]));
    entry += fieldLine(u"Recommendation"_s, joinLetter(recommended, decision.reason));
    MUSTER_TRY(log.append(plan, decision.number, entry + fieldLine(u"Status"_s, u"open"_s)));
    return plan;
}

Result<Plan> planResolveDecision(const Project &project, int number, const QString &choice, const QString &note,
                                 QDate today)
{
    const QString id = Decision{.number = number}.id();
    Plan plan(project.root(), Tr::tr("Resolve %1").arg(id));
    MUSTER_LET(log, Log::read(project, kDecisions));

    QList<Entry> entries = log.entries();
    entries.removeIf([&](const Entry &entry) { return decisionOf(entry).value_or(Decision()).number != number; });
    MUSTER_LET(entry, log.single(entries, id));
    const Decision decision = decisionOf(entry).value_or(Decision());
    if (decision.resolved)
        return fail(Tr::tr("%1 is already resolved; to change it, raise a new decision that names it").arg(id));

    // An entry written by hand may give its options in prose.
    MUSTER_LET(letter, letterAmong(choice, decision.options.isEmpty() ? kMaxOptions : decision.options.size()));
    const QString lines = fieldLine(u"Status"_s, u"resolved "_s + today.toString(Qt::ISODate))
                          + fieldLine(u"Resolution"_s, joinLetter(letter, note));
    MUSTER_TRY(log.setStatus(plan, entry, lines));
    return plan;
}

Json toJson(const Decision &decision)
{
    Json options = Json::array();
    for (qsizetype index = 0; index < decision.options.size(); ++index)
        options.push_back({{"letter", optionLetter(index)}, {"text", decision.options[index]}});
    return {{"id", decision.id()},
            {"number", decision.number},
            {"question", decision.question},
            {"context", textOrNull(decision.context)},
            {"options", options},
            {"recommendation", textOrNull(decision.recommendation)},
            {"reason", textOrNull(decision.reason)},
            {"raised", textOrNull(decision.raised)},
            {"status", decision.resolved ? "resolved" : "open"},
            {"choice", textOrNull(decision.choice)},
            {"resolution", textOrNull(decision.resolution)},
            {"line", decision.line}};
}

} // namespace muster::records
