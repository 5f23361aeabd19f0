#include "core/tickets/reports/tally.h"

#include "core/base/strings.h"
#include "core/markdown/lineopening.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kLongestSummary = 300;
constexpr qsizetype kLongestWord = 14;
constexpr qsizetype kLongestQuestion = 40;
constexpr qsizetype kBoxReach = 400;

struct Box
{
    qsizetype start = -1;
    qsizetype end = 0;
    bool isTicked = false;
};

Box nextBox(QStringView text, qsizetype from)
{
    for (qsizetype at = from; at < text.size(); ++at) {
        if (text[at] != u'[' && text[at] < u'☐')
            continue;
        if (isOneOf(text[at], u"☐☑☒⬜"))
            return {at, at + 1, text[at] == u'☑' || text[at] == u'☒'};
        const QStringView inside = text.mid(at + 1, 1);
        if (text[at] == u'[' && text.mid(at + 2, 1) == u"]" && QStringView(u" xX✓✔✅").contains(inside))
            return {at, at + 3, inside != u" "};
    }
    return {};
}

} // namespace

void Tally::hearHeading(QStringView title, int line, bool isTitle, bool isBold)
{
    const auto [label, value] = splitAtLabel(title, LabelEnd::ColonOrDash);
    const Topic topic = topicOf(label.isEmpty() ? title : label);
    // In a title, what follows a dash may be only the ticket's name.
    const bool isField = !isTitle || (topic == Topic::Verdict && (title.contains(u':') || verdictIn(m_kind, value)));
    const bool isSaid = isField && hearField(label, value, line);
    // "# Review: PASS", "## Review 1: reviewer - FAIL", or "### APPROVED" below "## Verdict".
    const qsizetype dash = std::max(title.lastIndexOf(u" - "), title.lastIndexOf(u" — "));
    const QStringView ending = isTitle && dash > 0 && title.sliced(dash) == title.sliced(dash).toString().toUpper()
                                   ? title.sliced(dash)
                                   : value;
    const std::optional<Verdict> bare = isSaid ? std::nullopt : bareVerdictIn(m_kind, isTitle ? ending : title);
    if (bare
        && (isTitle || (isBold && title == u"APPROVED") || ((m_isFirstLine || isBold) && m_section >= Topic::Result)))
        state(m_own, *bare, ending, line);
    else if (bare > Verdict::Unknown && title == title.toString().toUpper() && topic != Topic::Blockers)
        state(m_lesser, *bare, title, line);

    if (isTitle && m_kind == ReportKind::Review
        && (ending.endsWith(u" DRAFT") || Words(title).contains({u"in progress"})) && title.contains(u"(build"))
        contradict(line);

    if (isBold && (isSaid || (topic < Topic::Result && topic != Topic::Blockers && m_section != Topic::Blockers)))
        return;
    if (topic == Topic::Verdict && label.isEmpty() && m_emptySection == 0)
        m_emptySection = line;
    m_section = isTitle && topic < Topic::Result ? Topic::Result : topic;
    m_isFirstLine =
        !isSaid && !bare
        && (topic != Topic::Blockers || (label.isEmpty() && !isAboutAnotherTime(title) && !title.contains(u"(0")));
}

void Tally::hear(const markdown::ProseLine &line)
{
    const markdown::LineOpening opening = markdown::openingOf(line.text);
    const QStringView text = line.text.sliced(opening.size() - opening.box.size()).trimmed();
    const bool followsPass = m_passLine > 0 && line.number == m_passLine + 1 && opening.marker.isEmpty();
    const bool opensBlockers = m_section == Topic::Blockers && m_isFirstLine && m_kind == ReportKind::Review;
    if (speaksAgainst(m_kind, text) || (followsPass && opensCondition(text))
        || (m_passLine > 0 && line.number == m_passLine + 2 && isProviso(text))
        || (opensBlockers && !opening.isTicked() && !saysNothing(text) && !isAboutAnotherTime(text)))
        contradict(line.number);
    if (text.endsWith(u':') && opensCondition(text) && !Words(text).startsWith({u"after"}))
        m_conditionLine = line.number;
    if (const std::optional<Verdict> said = verdictInSentence(m_kind, text))
        state(m_own, *said, text, line.number);

    auto [label, value] = splitAtLabel(text, LabelEnd::ColonOrDash);
    if (const qsizetype question = text.left(kLongestQuestion).indexOf(u"?**"); question > 0 && text.startsWith(u"**"))
        std::tie(label, value) = std::pair(text.first(question), text.sliced(question + 3).trimmed());
    if (text.startsWith(u'|')) {
        hearRow(line);
    } else if (text.startsWith(u"---")) {
        m_section = m_section == Topic::Verdict && m_isFirstLine ? m_section : Topic::Result;
    } else if (!label.isEmpty() && value.isEmpty()
               && (topicOf(label) >= Topic::Result || topicOf(label) == Topic::Blockers)) {
        return hearHeading(label, line.number, false, true);
    } else if (!hearBoxes(text, line.number, label) && !hearField(label, value, line.number)) {
        hearBare(text, line.number, !opening.marker.isEmpty());
    }
    m_isFirstLine = m_isFirstLine && Words(text.left(kLongestSummary)).isEmpty();
}

void Tally::hearRow(const markdown::ProseLine &line)
{
    // A header such as "| Verdict | Count |" names a column.
    if (line.next.contains(u"--") && Words(line.next).isEmpty())
        return;
    const QList<QStringView> cells = markdown::cellsOf(line.text);
    if (cells.size() == 2 || (cells.size() > 2 && m_section == Topic::Verdict))
        hearField(cells[0], cells[1], line.number);
    const auto fails = [&](QStringView cell) { return reportsFailure(cells[0], cell); };
    if (m_kind == ReportKind::Review && std::ranges::any_of(cells, fails) && !line.text.contains(u"PASS")
        && !isAboutAnotherTime(line.text))
        contradict(line.number);
}

// Returns whether the label is that of the round's verdict.
bool Tally::hearField(QStringView label, QStringView value, int line)
{
    const Words words(label.left(kLongestSummary));
    const int round = std::max(words.numberAfter(u"round"), words.numberAfter(u"review"));
    const Topic topic =
        words.isEmpty() || value.isEmpty() || (round > 0 && round < m_number) ? Topic::Past : topicOf(label);
    if (topic == Topic::Past)
        return false;
    const bool isAmiss = reportsFailure(label, value) || (topic == Topic::Blockers && !saysNothing(value));
    if (m_kind == ReportKind::Review && isAmiss && !isAboutAnotherTime(label) && !isAboutAnotherTime(value))
        contradict(line);

    if (topic >= Topic::Consent) {
        const std::optional<Verdict> answer = answerIn(m_kind, value);
        if (answer || topic == Topic::Verdict)
            state(m_own,
                  std::max(answer.value_or(Verdict::Unknown), isQualified(label) ? Verdict::Unknown : Verdict::Pass),
                  value, line);
        return answer || topic == Topic::Verdict;
    }
    const std::optional<Verdict> verdict = resultIn(m_kind, value);
    if (verdict && (topic == Topic::OverallResult || (topic == Topic::AspectVerdict && verdict > Verdict::Unknown)))
        state(m_own, *verdict, value, line);
    else if (verdict && topic == Topic::Result)
        hearResult(label, value, line);
    else if (m_section == Topic::Verdict && topic != Topic::Blockers)
        state(m_parts,
              value.contains(u'✅') && Words(value).isEmpty() ? Verdict::Pass : verdict.value_or(Verdict::Unknown),
              value, line);
    return verdict && topic >= Topic::Result;
}

// Builders and testers give a result for each attempt and each run, and reviewers for each thing that they tried.
void Tally::hearResult(QStringView label, QStringView value, int line)
{
    const Verdict verdict = *resultIn(m_kind, value);
    const bool opensRound = m_section >= Topic::Result && !hasVerdict();
    const bool isOfOneRun = Words(label).is({u"result"}) && (m_kind != ReportKind::Review || !value.contains(u"FAIL"));
    if (!opensRound && (isOfOneRun || m_kind == ReportKind::Tests || isAboutAnotherTime(value)))
        return;
    const bool isWhole =
        m_section >= Topic::Result || value.left(kLongestWord).contains(u"approve", Qt::CaseInsensitive);
    if (isWhole ? opensRound || verdict != Verdict::Unknown || m_kind == ReportKind::Review
                : bareVerdictIn(m_kind, value) > Verdict::Unknown)
        state(m_lesser, verdict, value, line);
}

// Returns whether the line has a box, since an option that is not ticked states nothing.
bool Tally::hearBoxes(QStringView text, int line, QStringView label)
{
    text = text.left(kBoxReach);
    bool hasBox = false;
    for (Box box = nextBox(text, 0); box.start >= 0;) {
        const Box next = nextBox(text, box.end);
        const QStringView option = text.left(next.start).sliced(box.end).trimmed();
        const std::optional<Verdict> verdict =
            m_section == Topic::Verdict ? verdictIn(m_kind, option) : bareVerdictIn(m_kind, option);
        hasBox = hasBox || verdict || box.start == 0;
        const bool mayApprove =
            m_section >= Topic::Result || topicOf(label) >= Topic::Result || option.contains(u"APPROVE");
        // Whatever is ticked in place of the approval is no approval.
        if (box.isTicked
            && (verdict ? verdict != Verdict::Pass || mayApprove : m_section == Topic::Verdict && m_hasEmptyPassBox))
            state(m_own, verdict.value_or(Verdict::Fail), option, line);
        (box.isTicked ? m_hasTickedPassBox : m_hasEmptyPassBox) |= verdict == Verdict::Pass;
        box = next;
    }
    return hasBox;
}

void Tally::hearBare(QStringView text, int line, bool isListed)
{
    const bool isAwaited = m_isFirstLine && m_section == Topic::Verdict;
    const bool opensResult = m_isFirstLine && m_section >= Topic::Result;
    const std::optional<Verdict> verdict = isAwaited ? verdictIn(m_kind, text) : bareVerdictIn(m_kind, text);
    if (!verdict && m_section == Topic::Verdict && splitAtLabel(text, LabelEnd::ColonOrDash).label.isEmpty())
        state(m_parts, Verdict::Unknown, text, line);
    if (!verdict && opensResult && m_kind == ReportKind::Review && hasVerdict()
        && resultIn(m_kind, text) > Verdict::Unknown)
        contradict(line);
    // What opens a report on tests is most often their output.
    if (!verdict
        || (m_kind == ReportKind::Tests && !isAwaited && verdict != Verdict::Blocked && verdict != Verdict::Partial))
        return;
    if (isAwaited
        || (!isListed
            && (opensResult || m_section > Topic::Result
                || (Words(text).is({u"approved"}) && text.contains(u"APPROVED")))))
        state(m_own, *verdict, text, line);
    else if (m_kind == ReportKind::Review && verdict > Verdict::Unknown
             && (Words(text).at(2).isEmpty() || !isAboutAnotherTime(text)))
        isListed ? contradict(line) : state(m_lesser, *verdict, text, line);
}

void Tally::state(Worst &worst, Verdict verdict, QStringView words, int line)
{
    if (verdict == Verdict::Pass) {
        m_passLine = line;
        if (m_conditionLine > 0 && m_conditionLine + 1 == line)
            contradict(m_conditionLine);
    }
    if (m_section == Topic::Verdict && &worst != &m_parts)
        m_emptySection = 0;
    if (verdict > worst.verdict)
        worst = {verdict, line, words.left(kLongestSummary).toString().remove(u'*').trimmed()};
}

void Tally::contradict(int line)
{
    doubt({Doubt::Contradicted, line});
}

void Tally::doubt(const Doubt &doubt)
{
    if (doubt.kind > m_doubt.kind)
        m_doubt = doubt;
}

void Tally::conclude(Round &round) const
{
    const Worst &worst = m_own.verdict ? m_own : m_lesser.verdict ? m_lesser : m_parts;
    round.summary = worst.words;
    // A scout gives no verdict, and tests that are described are written.
    round.verdict = m_kind == ReportKind::Scout
                        ? Verdict::Pass
                        : worst.verdict.value_or(m_kind == ReportKind::Tests ? Verdict::Pass : Verdict::Unknown);
    if (m_kind == ReportKind::Scout)
        return;
    const bool passes = round.verdict == Verdict::Pass;
    if (m_doubt.kind >= Doubt::Hidden || (passes && m_doubt.kind != Doubt::None))
        round.doubt = m_doubt;
    else if (!worst.verdict)
        round.doubt = {Doubt::NoVerdict, round.line};
    else if (worst.verdict == Verdict::Unknown || (passes && m_hasEmptyPassBox && !m_hasTickedPassBox))
        round.doubt = {Doubt::NotPlain, worst.line};
    else if (passes && (m_lesser.verdict > Verdict::Pass || m_parts.verdict > Verdict::Unknown))
        round.doubt = {Doubt::Contradicted, m_lesser.verdict > Verdict::Pass ? m_lesser.line : m_parts.line};
    else if (passes && m_emptySection > 0 && m_parts.verdict != Verdict::Pass)
        round.doubt = {Doubt::NotPlain, m_emptySection};
    if (round.doubt.kind > Doubt::NoVerdict)
        round.verdict = Verdict::Unknown;
}

} // namespace muster::tickets
