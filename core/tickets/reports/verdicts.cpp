#include "core/tickets/reports/verdicts.h"

#include "core/base/strings.h"
#include "core/tickets/reports/vocabulary.h"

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

Opening verdictOpening(ReportKind kind, QStringView text)
{
    using enum Verdict;
    static const std::array lists = {
        std::pair(Fail, &Vocabulary::named(u"fail")), std::pair(Blocked, &Vocabulary::named(u"blocked")),
        std::pair(Partial, &Vocabulary::named(u"partial")), std::pair(Unknown, &Vocabulary::named(u"hedge")),
        std::pair(Pass, &Vocabulary::named(u"pass"))};
    static const Vocabulary &wants = Vocabulary::named(u"wants");
    const Words words(text.left(kVerdictReach));
    for (const auto &[verdict, list] : lists) {
        if (const qsizetype count = list->opens(words))
            return {verdict, count};
    }
    if (wants.opens(words) > 0 && !words.at(1).isEmpty())
        return {Fail, 2};
    // A review that is "done" has not said how it went.
    static const Vocabulary &done = Vocabulary::named(u"done");
    return {Pass, kind == ReportKind::Review ? 0 : done.opens(words)};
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
    return isOneOf(c, u".,;:!()[]|—–-") || c.unicode() > u'↉';
}

// Whether more words follow, with no punctuation before them.
bool carriesOn(QStringView remark)
{
    return leadOf(remark).size() < remark.size() && std::ranges::none_of(leadOf(remark), endsClause);
}

QStringView firstClauseOf(QStringView remark)
{
    const auto *const end = std::find_if(remark.begin() + leadOf(remark).size(), remark.end(),
                                         [](QChar c) { return c != u'-' && endsClause(c); });
    return {remark.begin(), end};
}

// Whether what follows a verdict leaves it whole. "PASS for the parser" may mean anything, so a review may carry on
// only in known ways. A builder's DONE is checked by others anyway.
bool isUnconditional(ReportKind kind, QStringView remark)
{
    const Words clause(firstClauseOf(remark));
    const bool isDated = clause.at(0) == u"on" && clause.at(1).toInt() > 0;
    const bool hasProviso = clause.startsWith({u"with"});
    if (kind == ReportKind::Review
        && ((carriesOn(remark) && !isDated && Vocabulary::named(u"goes on with").opens(clause) == 0)
            || (hasProviso && !Vocabulary::named(u"harmless").occursIn(clause))))
        return false;
    const int first = clause.at(0) == u"for" ? 1 : 0;
    const bool isPartOfAll = clause.at(first + 1) == u"of" && clause.at(first).toInt() < clause.at(first + 2).toInt();
    if (leadOf(remark).contains(u'?') || opensCondition(remark) || Words(remark).is({u"no"}) || isPartOfAll
        || (hasProviso && Vocabulary::named(u"harmful").isAffirmedIn(clause))
        || (!leadOf(remark).contains(u'.') && Vocabulary::named(u"reservation").isAffirmedIn(clause))
        || Vocabulary::named(u"condition").isAffirmedIn(Words(remark)))
        return false;

    // Further on than the next sentence, an "if" or a "but" is about something else.
    const qsizetype stop = remark.indexOf(u". ");
    const QStringView near = stop < 0 ? remark : remark.left(remark.indexOf(u". ", stop + 1));
    for (qsizetype at = 0; at < near.size(); ++at) {
        if (endsClause(near[at]) && opensCondition(near.sliced(at + 1)))
            return false;
    }
    return !near.contains(u"FAIL") || isAboutAnotherTime(near);
}

} // namespace

Topic topicOf(QStringView label)
{
    static const Vocabulary &overall = Vocabulary::named(u"overall");
    static const Vocabulary &filler = Vocabulary::named(u"filler");
    if (label.size() > kLongestLabel)
        return Topic::Aspect;
    if (Vocabulary::named(u"past").occursIn(Words(label)))
        return Topic::Past;
    const Words words(label.left(label.indexOf(u'(')));
    QString core;
    bool isOverall = false;
    for (const QStringView word : QStringView(words.text()).tokenize(u' ', Qt::SkipEmptyParts)) {
        if (overall.has(Words(word)))
            isOverall = true;
        else if (!filler.has(Words(word)) && !word[0].isDigit())
            core += u' ' + word.toString();
    }
    const Words rest(core);
    if (rest.is({u"verdict", u"verdicts", u"summary verdict", u"verdict summary"}))
        return Topic::Verdict;
    if (const qsizetype count = Vocabulary::named(u"consent").opens(words);
        count > 1 || (count == 1 && words.at(1).isEmpty()))
        return Topic::Consent;
    if (Vocabulary::named(u"result").has(rest) || (rest.isEmpty() && (isOverall || words.is({u"overall"}))))
        return isOverall ? Topic::OverallResult : Topic::Result;
    if (Vocabulary::named(u"blockers").has(rest))
        return Topic::Blockers;
    return rest.contains({u"verdict"}) ? Topic::AspectVerdict : Topic::Aspect;
}

std::optional<Verdict> verdictIn(ReportKind kind, QStringView value)
{
    value = value.left(kRemarkReach);
    // What is struck through has been taken back.
    if (const qsizetype struck = leadOf(value).indexOf(u"~~"); struck >= 0)
        value = value.mid(std::max(value.indexOf(u"~~", struck + 2), struck) + 2);
    const Opening opening = verdictOpening(kind, value);
    // New tests are meant to fail, so their report seldom opens with a verdict's word.
    if (const Words words(value);
        kind == ReportKind::Tests && opening.verdict != Verdict::Blocked && opening.verdict != Verdict::Partial
        && !words.startsWith({u"not", u"no"})
        && (Vocabulary::named(u"tests written").occursIn(words)
            || (words.at(0).toInt() > 0 && words.affirms({u"fail", u"failures", u"written", u"added"}))))
        return words.affirms({u"could not", u"not written", u"partial", u"only"}) ? Verdict::Unknown : Verdict::Pass;
    if (opening.words == 0)
        return value.contains(u'❌') && Words(value).isEmpty() ? std::optional(Verdict::Fail) : std::nullopt;

    const QStringView remark = after(value, opening.words);
    const bool saysOr = Words(remark.left(kVerdictReach)).startsWith({u"or"});
    const Opening other = verdictOpening(kind, after(remark, saysOr ? 1 : 0));
    const bool hasOther =
        other.words > 0 && (saysOr || std::ranges::any_of(leadOf(remark), [](QChar c) { return isOneOf(c, u"/|>"); }));
    if ((hasOther && other.verdict != opening.verdict) || leadOf(value).contains(u'<') || leadOf(value).contains(u'{'))
        return Verdict::Unknown;
    if (opening.verdict != Verdict::Pass)
        return opening.verdict;
    // "PASS / APPROVE" says it twice.
    const bool isWhole = isUnconditional(kind, hasOther ? after(remark, other.words + (saysOr ? 1 : 0)) : remark);
    return isWhole && !value.contains(u'❌') ? Verdict::Pass : Verdict::Unknown;
}

std::optional<Verdict> bareVerdictIn(ReportKind kind, QStringView line)
{
    const Opening opening = verdictOpening(kind, line);
    if (opening.words == 0 || line.contains(u"::") || line.contains(u'\t'))
        return std::nullopt;
    const QStringView remark = after(line.left(kRemarkReach), opening.words);
    const Words rest(remark.left(kVerdictReach));
    const bool isShouted =
        std::ranges::none_of(QStringView(line.begin(), remark.begin()), [](QChar c) { return c.isLower(); });
    // Test runners shout too, though not BLOCKED or PARTIAL.
    const bool isMeant =
        (kind == ReportKind::Review || opening.verdict == Verdict::Blocked || opening.verdict == Verdict::Partial)
        && !line.startsWith(u'`')
        && !rest.startsWith({u"failures", u"errors", u"is", u"was", u"would", u"means", u"as"});
    return rest.isEmpty() || (isShouted && isMeant) ? verdictIn(kind, line) : std::nullopt;
}

std::optional<Verdict> resultIn(ReportKind kind, QStringView value)
{
    const Opening opening = verdictOpening(kind, value);
    const bool isSentence =
        opening.verdict != Verdict::Pass && carriesOn(after(value.left(kRemarkReach), opening.words));
    return isSentence ? bareVerdictIn(kind, value) : verdictIn(kind, value);
}

std::optional<Verdict> answerIn(ReportKind kind, QStringView value)
{
    if (const std::optional<Verdict> verdict = verdictIn(kind, value); verdict || kind != ReportKind::Review)
        return verdict;
    const Words words(value.left(kVerdictReach));
    const QStringView remark = after(value.left(kRemarkReach), 1);
    if (Vocabulary::named(u"yes").opens(words) > 0)
        return isUnconditional(kind, remark) ? Verdict::Pass : Verdict::Unknown;
    if (words.startsWith({u"no", u"false"}) && !carriesOn(remark))
        return Verdict::Fail;
    return words.startsWith({u"with"}) ? std::optional(Verdict::Unknown) : std::nullopt;
}

std::optional<Verdict> verdictInSentence(ReportKind kind, QStringView line)
{
    const QStringView word = u"verdict";
    // Few lines have the word, and a search that ignores case is slow.
    const qsizetype at = indexOfRare(line, u"dict") < 0 && indexOfRare(line, u"DICT") < 0
                             ? -1
                             : line.indexOf(word, 0, Qt::CaseInsensitive);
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
    static const Vocabulary &openings = Vocabulary::named(u"opens a condition");
    return openings.opens(Words(line.left(kVerdictReach))) > 0;
}

bool isProviso(QStringView line)
{
    return Vocabulary::named(u"strong condition").opens(Words(line.left(kVerdictReach))) > 0;
}

bool isQualified(QStringView label)
{
    const qsizetype bracket = label.indexOf(u'(');
    return bracket >= 0 && !isUnconditional(ReportKind::Review, label.sliced(bracket))
           && !Words(label).contains({u"after"});
}

bool isAboutAnotherTime(QStringView line)
{
    return Vocabulary::named(u"not now").occursIn(Words(line.left(kRemarkReach)));
}

bool saysNothing(QStringView line)
{
    const Words words(line.left(kVerdictReach));
    return words.isEmpty() || Vocabulary::named(u"nothing").opens(words) > 0;
}

bool speaksAgainst(ReportKind kind, QStringView line)
{
    static const Vocabulary &againstPass = Vocabulary::named(u"against a pass");
    static const Vocabulary &againstWritten = Vocabulary::named(u"against written");
    if (kind != ReportKind::Review)
        return kind == ReportKind::Tests && againstWritten.occursIn(Words(line));
    const Words words(line);
    const bool endsInRefusal = words.text().endsWith(u"do not merge") || words.text().endsWith(u"don t merge");
    const bool isDemand = (words.startsWith({u"fix"}) && words.contains({u"before merging", u"before merge"}))
                          || line.startsWith(u"[BLOCKER]");
    return (endsInRefusal || isDemand || againstPass.isAffirmedIn(words)) && !words.contains({u"no longer"});
}

bool reportsFailure(QStringView label, QStringView value)
{
    const Words words(value.left(kRemarkReach));
    const bool testsFail = Words(label).is({u"tests"})
                           && (words.startsWith({u"failing", u"fail", u"failed"}) || value == u"❌"
                               || (words.at(0).toInt() > 0 && words.at(1).startsWith(u"fail")));
    return testsFail || words.is({u"not met"})
           || (Words(label).is({u"status"}) && Vocabulary::named(u"unfinished").has(words))
           || (value.contains(u"FAIL") && !value.contains(u"PASS") && !value.startsWith(u':')
               && bareVerdictIn(ReportKind::Review, value) > Verdict::Unknown);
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
