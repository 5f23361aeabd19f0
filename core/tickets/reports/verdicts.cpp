#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kVerdictReach = 48;
constexpr qsizetype kLongestLabel = 80;
constexpr qsizetype kRemarkReach = 600;

struct Opening
{
    Verdict verdict = Verdict::Unknown;
    qsizetype words = 0; ///< How many of them say it; 0 where none do.
};

Opening verdictOpening(ReportKind kind, const Words &words)
{
    const auto as = [&](Verdict verdict, Phrases phrases) {
        const auto found = std::ranges::find_if(phrases, [&](QStringView each) { return words.startsWith({each}); });
        return found == phrases.end() ? Opening() : Opening{verdict, found->count(u' ') + 1};
    };
    const QStringView second = words.at(1);
    const bool denies = words.startsWith({u"not"})
                        && Words(second).is({u"approved", u"accepted", u"ready", u"mergeable", u"passed", u"done",
                                             u"complete", u"written", u"yet"});
    if (denies || (words.startsWith({u"needs", u"need", u"requires", u"request", u"requesting"}) && !second.isEmpty()))
        return {Verdict::Fail, 2};
    if (Words(second).is({u"requested", u"required", u"needed"})
        && words.startsWith({u"changes", u"change", u"fixes", u"fix", u"revision", u"revisions", u"rework"}))
        return {Verdict::Fail, 2};
    for (const Opening &opening :
         {as(Verdict::Blocked, {u"blocked", u"stopped", u"escalate", u"escalated", u"escalating", u"could not",
                                u"couldn t", u"cannot", u"unable", u"broken"}),
          as(Verdict::Partial, {u"partial", u"partially", u"partly", u"incomplete"}),
          as(Verdict::Fail,
             {u"fail", u"failed", u"fails", u"failure", u"reject", u"rejected", u"revise", u"rework", u"block", u"veto",
              u"no go", u"do not merge", u"major revision", u"minor revision", u"fix first"}),
          as(Verdict::Unknown, {u"conditional", u"conditionally", u"concerns"}),
          as(Verdict::Pass,
             {u"pass", u"passed", u"approve", u"approved", u"lgtm", u"accept", u"accepted", u"ready to merge",
              u"ready for merge", u"ready to ship", u"ship it", u"ship", u"all good"})}) {
        if (opening.words > 0)
            return opening;
    }
    // A review that is "done" has not said how it went.
    if (kind == ReportKind::Review)
        return {};
    return as(Verdict::Pass, {u"done", u"complete", u"completed", u"success", u"fixed", u"ok", u"written"});
}

// What follows the first `count` words, and the emphasis that closes on them.
QStringView after(QStringView text, qsizetype count)
{
    const auto isLetter = [](QChar c) { return c.isLetterOrNumber(); };
    const auto *end = text.begin();
    while (count-- > 0)
        end = std::find_if_not(std::find_if(end, text.end(), isLetter), text.end(), isLetter);
    return {end, text.end()};
}

// The marks before the first word.
QStringView leadOf(QStringView text)
{
    return {text.begin(), std::ranges::find_if(text, [](QChar c) { return c.isLetterOrNumber(); })};
}

bool endsClause(QChar c)
{
    return QStringView(u".,;:!()[]|—–-").contains(c) || c.unicode() > u'↉';
}

// The rest of the verdict's sentence, and the one after it.
QStringView nearestPartOf(QStringView remark)
{
    const qsizetype first = remark.indexOf(u". ");
    return first < 0 ? remark : remark.left(remark.indexOf(u". ", first + 1));
}

bool isUnconditional(ReportKind kind, QStringView remark)
{
    const Words words(remark);
    // "PASS for the parser" may mean anything. A builder's DONE is checked by others anyway.
    const bool carriesOn =
        kind == ReportKind::Review && !words.isEmpty() && std::ranges::none_of(leadOf(remark), endsClause);
    if ((carriesOn && !(words.at(0) == u"on" && words.at(1).toInt() > 0)
         && !words.startsWith({u"with", u"for merge", u"to merge", u"for build", u"for release", u"for production",
                               u"for launch", u"for implementation", u"for deployment", u"for commit", u"and merge",
                               u"and ready", u"and release", u"for phase", u"for stage", u"on build", u"as is"}))
        || leadOf(remark).contains(u'?') || opensCondition(remark))
        return false;
    if (words.startsWith({u"with"})) {
        const Words proviso(remark.first(std::find_if(remark.begin() + leadOf(remark).size(), remark.end(),
                                                      [](QChar c) { return c != u'-' && endsClause(c); })
                                         - remark.begin()));
        const bool isRemark = proviso.contains({u"no",
                                                u"non blocking",
                                                u"note",
                                                u"notes",
                                                u"warning",
                                                u"warnings",
                                                u"nit",
                                                u"nits",
                                                u"suggestion",
                                                u"suggestions",
                                                u"comment",
                                                u"comments",
                                                u"observations",
                                                u"recommendations",
                                                u"follow ups",
                                                u"followups",
                                                u"concerns",
                                                u"advisories",
                                                u"remarks",
                                                u"minor issues",
                                                u"minor findings"});
        if ((kind == ReportKind::Review && !isRemark)
            || proviso.affirms({u"changes", u"fixes", u"required", u"failures", u"blockers"}))
            return false;
    }
    if (words.affirms({u"conditional", u"conditionally", u"on condition", u"with conditions", u"one condition",
                       u"subject to", u"contingent", u"provisional", u"provisionally", u"tentative", u"tentatively",
                       u"must be fixed", u"must fix", u"before merge", u"before merging", u"is fixed first"}))
        return false;
    for (qsizetype at = 0, end = nearestPartOf(remark).size(); at < end; ++at) {
        if (endsClause(remark[at]) && opensCondition(remark.sliced(at + 1)))
            return false;
    }
    return true;
}

// New tests are meant to fail, so their report seldom opens with a verdict's word.
std::optional<Verdict> verdictOnTests(const Words &words)
{
    if (words.contains({u"right reason", u"right reasons", u"as expected", u"as they should", u"as intended"})
        || (words.at(0).toInt() > 0 && words.affirms({u"fail", u"failing", u"failures", u"written", u"added"}))
        || words.startsWith({u"tests written", u"tests added", u"red", u"failing"}))
        return words.affirms({u"could not", u"not written", u"partial", u"only"}) ? Verdict::Unknown : Verdict::Pass;
    return std::nullopt;
}

} // namespace

Topic topicOf(QStringView label)
{
    if (label.size() > kLongestLabel)
        return Topic::Aspect;
    if (Words(label).contains(
            {u"previous", u"prior", u"earlier", u"original", u"initial", u"before", u"was", u"expected"}))
        return Topic::Past;
    const Words words(label.left(label.indexOf(u'(')));
    QString core;
    bool isOverall = false;
    for (const QStringView each : QStringView(words.text()).tokenize(u' ')) {
        const Words word(each);
        if (word.is({u"final", u"merge", u"review", u"reviewer", u"gate", u"approval", u"updated", u"revised"}))
            isOverall = true;
        else if (!word.is({u"overall", u"executive", u"explicit", u"quality", u"readiness", u"re", u"rereview",
                           u"round", u"code", u"qa", u"my", u"s", u"and"})
                 && !each.startsWith(u'0') && each.toInt() == 0)
            core += u' ' + each.toString();
    }
    const Words rest(core);
    if (rest.is({u"verdict", u"verdicts", u"summary verdict", u"verdict summary"}))
        return Topic::Verdict;
    if (words.is({u"approved", u"merge ready"}) || words.startsWith({u"ready to", u"ready for"}))
        return Topic::Consent;
    if (rest.is({u"status", u"result", u"outcome", u"decision", u"recommendation", u"assessment", u"conclusion",
                 u"summary", u"disposition"})
        || (rest.isEmpty() && (isOverall || words.is({u"overall"}))))
        return isOverall ? Topic::OverallResult : Topic::Result;
    return rest.contains({u"verdict"}) ? Topic::AspectVerdict : Topic::Aspect;
}

std::optional<Verdict> verdictIn(ReportKind kind, QStringView value)
{
    value = value.left(kRemarkReach);
    // What is struck through has been taken back.
    if (const qsizetype struck = leadOf(value).indexOf(u"~~"); struck >= 0)
        value = value.mid(std::max(value.indexOf(u"~~", struck + 2), struck) + 2);
    const Opening opening = verdictOpening(kind, Words(value.left(kVerdictReach)));
    if (const auto written =
            kind == ReportKind::Tests && opening.verdict != Verdict::Blocked && opening.verdict != Verdict::Partial
                ? verdictOnTests(Words(value))
                : std::nullopt)
        return written;
    if (opening.words == 0)
        return value.contains(u'❌') && Words(value).isEmpty() ? std::optional(Verdict::Fail) : std::nullopt;

    const QStringView remark = after(value, opening.words);
    const bool saysOr = Words(remark.left(kVerdictReach)).startsWith({u"or"});
    const Opening other = verdictOpening(kind, Words(after(remark, saysOr ? 1 : 0).left(kVerdictReach)));
    const bool offersChoice = other.words > 0 && other.verdict != opening.verdict
                              && (saysOr || leadOf(remark).contains(u'/') || leadOf(remark).contains(u'|'));
    if (offersChoice || leadOf(value).contains(u'<') || leadOf(value).contains(u'{'))
        return Verdict::Unknown;
    if (opening.verdict != Verdict::Pass)
        return opening.verdict;
    // "PASS / APPROVE" says it twice.
    if (other.verdict == Verdict::Pass && other.words > 0 && leadOf(remark).contains(u'/'))
        return verdictIn(kind, remark);
    const bool isTakenBack = (other.words > 0 && other.verdict != Verdict::Pass && leadOf(remark).contains(u'>'))
                             || nearestPartOf(remark).contains(u"FAIL") || value.contains(u'❌');
    return isUnconditional(kind, remark) && !isTakenBack ? Verdict::Pass : Verdict::Unknown;
}

std::optional<Verdict> bareVerdictIn(ReportKind kind, QStringView line)
{
    const QStringView start = line.left(kVerdictReach);
    const Words words(start);
    const qsizetype count = verdictOpening(kind, words).words;
    if (count == 0 || words.startsWith({u"failed failures", u"failed errors", u"failed as", u"fails as", u"fail as"})
        || line.contains(u"::") || line.contains(u'\t'))
        return std::nullopt;
    const QStringView said = start.chopped(after(start, count).size());
    const bool isShouted = std::ranges::none_of(said, [](QChar c) { return c.isLower(); });
    const bool isAlone = words.at(int(count)).isEmpty();
    return isAlone || (isShouted && kind == ReportKind::Review && !line.startsWith(u'`')) ? verdictIn(kind, line)
                                                                                          : std::nullopt;
}

std::optional<Verdict> answerIn(ReportKind kind, QStringView value)
{
    const Words words(value.left(kVerdictReach));
    if (const std::optional<Verdict> verdict = verdictIn(kind, value); verdict || kind != ReportKind::Review)
        return verdict;
    if (words.startsWith({u"yes", u"true", u"ready", u"merge", u"go", u"clear"}))
        return verdictIn(kind, QString(u"PASS"_s + after(value.left(kRemarkReach), 1).toString()));
    if (words.startsWith({u"no", u"false"})
        && std::ranges::any_of(leadOf(QString(after(value.left(kVerdictReach), 1).toString() + u'.')), endsClause))
        return Verdict::Fail;
    return words.startsWith({u"with"}) ? std::optional(Verdict::Unknown) : std::nullopt;
}

std::optional<Verdict> verdictInSentence(ReportKind kind, QStringView line)
{
    const QStringView word = u"verdict";
    const qsizetype at = line.indexOf(word, 0, Qt::CaseInsensitive);
    const QStringView rest = line.mid(at + word.size());
    if (at < 0
        || !(rest.startsWith(u':') || rest.startsWith(u" is ")
             || (line[at + 1] == u'E' && line.first(at).endsWith(u"| ")))
        || line.first(at).count(u'`') % 2 == 1)
        return std::nullopt;
    // It has to open its sentence: "the previous verdict is" and "their verdict:" report somebody else's.
    const QStringView before = line.first(at);
    const qsizetype start = std::max(before.lastIndexOf(u". "), before.lastIndexOf(u"| ")) + 1;
    if (!Words(before.sliced(start)).is({u"", u"the", u"my", u"final", u"the final", u"overall", u"the overall"})
        || (start == 0 && rest.startsWith(u':')))
        return std::nullopt;
    return verdictIn(kind, after(rest, rest.startsWith(u" is ") ? 1 : 0));
}

bool opensCondition(QStringView line)
{
    return Words(line.left(kVerdictReach))
        .startsWith({u"once", u"if", u"only if", u"only after", u"only once", u"when", u"as soon as", u"as long as",
                     u"provided", u"providing", u"assuming", u"unless", u"until", u"after", u"pending", u"subject to",
                     u"but", u"except", u"however"});
}

bool speaksAgainst(ReportKind kind, QStringView line)
{
    if (kind == ReportKind::Tests)
        return Words(line).contains({u"could not write", u"couldn t write", u"unable to write", u"no tests written"});
    if (kind != ReportKind::Review)
        return false;
    return Words(line).affirms({u"do not merge", u"don t merge", u"not be merged", u"cannot be merged",
                                u"not ready to merge", u"not ready for merge", u"cannot approve", u"can t approve",
                                u"cannot be approved", u"approval is conditional", u"approval is withheld"});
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
