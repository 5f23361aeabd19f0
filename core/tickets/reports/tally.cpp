#include "core/tickets/reports/tally.h"

#include "core/markdown/lineopening.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kLongestSummary = 300;
constexpr qsizetype kLongestWord = 14;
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
        if (QStringView(u"☐☑☒⬜").contains(text[at]))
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
    const bool isSaid = isTitle ? false : hearField(label, value, line);
    // "# Review: PASS", or "### APPROVED" below "## Verdict".
    const std::optional<Verdict> bare = isSaid ? std::nullopt : bareVerdictIn(m_kind, isTitle ? value : title);
    if (isTitle && topic == Topic::Verdict && (title.contains(u':') || verdictIn(m_kind, value)))
        hearField(label, value, line);
    else if (bare
             && (isTitle || (isBold && title == u"APPROVED")
                 || ((m_isFirstLine || isBold) && m_section >= Topic::Result)))
        state(*bare, value, line);
    else if (bare && title == title.toString().toUpper())
        hearAspect(bare, line);
    if (isBold && (topic < Topic::Result || isSaid))
        return;
    if (topic == Topic::Verdict && label.isEmpty() && m_emptySection == 0)
        m_emptySection = line;
    m_section = isTitle && topic < Topic::Result ? Topic::Result : topic;
    m_isFirstLine = !isSaid && !bare;
}

void Tally::hear(const markdown::ProseLine &line)
{
    const markdown::LineOpening opening = markdown::openingOf(line.text);
    const QStringView text = line.text.sliced(opening.size() - opening.box.size()).trimmed();
    if (speaksAgainst(m_kind, text)
        || (line.number == m_passLine + 1 && m_passLine > 0 && opening.marker.isEmpty() && opensCondition(text)))
        doubt({Doubt::Contradicted, line.number});

    if (const std::optional<Verdict> said = verdictInSentence(m_kind, text))
        state(*said, text, line.number);

    const auto [label, value] = splitAtLabel(text, LabelEnd::ColonOrDash);
    if (text.startsWith(u'|')) {
        const QList<QStringView> cells = markdown::cellsOf(text);
        // A header such as "| Verdict | Count |" names a column.
        if ((cells.size() == 2 || (cells.size() > 2 && m_section == Topic::Verdict)) && !line.next.contains(u"--"))
            hearField(cells[0], cells[1], line.number);
        for (const QStringView cell : cells.size() > 2 && !Words(text).contains({u"pass", u"fixed", u"resolved"})
                                          ? cells.sliced(1)
                                          : QList<QStringView>())
            hearField(cells[0], cell.contains(u"FAIL") ? cell : QStringView(), line.number);
    } else if (text.startsWith(u"---")) {
        m_section = m_section == Topic::Verdict && m_isFirstLine ? m_section : Topic::Result;

    } else if (text.endsWith(u':') || text.endsWith(u":**") ? topicOf(text) >= Topic::Result : false) {
        hearHeading(text, line.number, false, true);
        return;
    } else if (!hearBoxes(text, line.number, m_section >= Topic::Result || topicOf(label) >= Topic::Result)
               && !hearField(label, value, line.number)) {
        hearBare(text, line.number, !opening.marker.isEmpty());
    }
    m_isFirstLine = m_isFirstLine && Words(text.left(kLongestSummary)).isEmpty();
}

// Returns whether the label is that of the round's verdict.
bool Tally::hearField(QStringView label, QStringView value, int line)
{
    if (Words(label.left(kLongestSummary)).isEmpty() || value.isEmpty())
        return false;
    const Topic topic = topicOf(label);
    if (topic == Topic::Past)
        return false;
    if (topic == Topic::Aspect) {
        if (m_section == Topic::Verdict)
            hearPart(value.contains(u'✅') && Words(value).isEmpty()
                         ? Verdict::Pass
                         : verdictIn(m_kind, value).value_or(Verdict::Unknown),
                     line);
        else if (m_kind == ReportKind::Review && value.contains(u"FAIL") && !value.contains(u"PASS")
                 && !value.startsWith(u':'))
            hearAspect(bareVerdictIn(m_kind, value), line);
        return false;
    }
    const std::optional<Verdict> verdict = topic >= Topic::Consent ? answerIn(m_kind, value) : verdictIn(m_kind, value);
    if (topic == Topic::Verdict)
        state(verdict.value_or(Verdict::Unknown), value, line);
    else if (verdict && topic == Topic::AspectVerdict && verdict > Verdict::Unknown)
        state(*verdict, value, line);
    else if (verdict
             && (topic > Topic::Result
                 || (topic == Topic::Result
                     && (m_section >= Topic::Result
                         || value.left(kLongestWord).contains(u"approve", Qt::CaseInsensitive)))))
        state(*verdict, value, line);
    else if (topic == Topic::Result && m_kind != ReportKind::Tests && bareVerdictIn(m_kind, value) > Verdict::Unknown)
        hearPart(*verdict, line);
    return topic == Topic::Verdict || (verdict && topic >= Topic::Result);
}

// Returns whether the line has a box, since an option that is not ticked states nothing.
bool Tally::hearBoxes(QStringView text, int line, bool isVerdict)
{
    text = text.left(kBoxReach);
    bool hasBox = false;
    for (Box box = nextBox(text, 0); box.start >= 0;) {
        const Box next = nextBox(text, box.end);
        const QStringView option = text.left(next.start).sliced(box.end).trimmed();
        const std::optional<Verdict> verdict =
            m_section == Topic::Verdict ? verdictIn(m_kind, option) : bareVerdictIn(m_kind, option);
        hasBox = hasBox || verdict || box.start == 0;
        if (verdict && box.isTicked
            && (isVerdict || verdict != Verdict::Pass || m_hasEmptyPassBox || option.contains(u"APPROVE")))
            state(*verdict, option, line);
        // Whatever is ticked in place of the approval is no approval.
        if (!verdict && box.isTicked && m_section == Topic::Verdict && m_hasEmptyPassBox)
            state(Verdict::Fail, option, line);
        (box.isTicked ? m_hasTickedPassBox : m_hasEmptyPassBox) |= verdict == Verdict::Pass;
        box = next;
    }
    return hasBox;
}

void Tally::hearBare(QStringView text, int line, bool isListed)
{
    const bool isAwaited = m_isFirstLine && m_section == Topic::Verdict;
    const std::optional<Verdict> verdict = isAwaited ? verdictIn(m_kind, text) : bareVerdictIn(m_kind, text);
    if (!verdict && m_section == Topic::Verdict && splitAtLabel(text, LabelEnd::ColonOrDash).label.isEmpty())
        hearPart(Verdict::Unknown, line);
    // What opens a report on tests is most often their output.
    if (!verdict || (m_kind == ReportKind::Tests && !isAwaited && verdict != Verdict::Blocked))
        return;
    if (isAwaited || (!isListed && Words(text).is({u"approved"}) && text.contains(u"APPROVED"))
        || (!isListed && m_section >= Topic::Result && (m_isFirstLine || m_section > Topic::Result)))
        state(*verdict, text, line);
    else if (m_kind == ReportKind::Review && verdict > Verdict::Unknown)
        isListed ? hearAspect(verdict, line) : hearPart(*verdict, line);
}

void Tally::state(Verdict verdict, QStringView words, int line)
{
    if (verdict == Verdict::Pass)
        m_passLine = line;
    if (m_section == Topic::Verdict)
        m_emptySection = 0;
    if (verdict <= m_worst)
        return;
    m_worst = verdict;
    m_worstLine = line;
    m_summary = words.left(kLongestSummary).toString().remove(u'*').trimmed();
}

// A verdict on a part of the work cannot approve all of it, but it can cast doubt on that.
void Tally::hearAspect(std::optional<Verdict> verdict, int line)
{
    if (verdict > Verdict::Unknown)
        doubt({Doubt::Contradicted, line});
}

// The verdicts on its parts stand in for the round's own, where it has none.
void Tally::hearPart(Verdict verdict, int line)
{
    m_worstPart = std::max(m_worstPart, std::optional(verdict));
    hearAspect(verdict, line);
}

void Tally::doubt(const Doubt &doubt)
{
    if (doubt.kind > m_doubt.kind)
        m_doubt = doubt;
}

void Tally::conclude(Round &round) const
{
    round.summary = m_summary;
    const std::optional<Verdict> worst = m_worst ? m_worst : m_worstPart;
    // A scout gives no verdict, and tests that are described are written.
    round.verdict = m_kind == ReportKind::Scout
                        ? Verdict::Pass
                        : worst.value_or(m_kind == ReportKind::Tests ? Verdict::Pass : Verdict::Unknown);
    if (m_kind == ReportKind::Scout)
        return;
    const bool passes = round.verdict == Verdict::Pass;
    if (m_doubt.kind >= Doubt::Hidden || (passes && m_doubt.kind != Doubt::None))
        round.doubt = m_doubt;
    else if (!worst)
        round.doubt = {Doubt::NoVerdict, round.line};
    else if (worst == Verdict::Unknown || (passes && m_hasEmptyPassBox && !m_hasTickedPassBox))
        round.doubt = {Doubt::NotPlain, std::max(m_worstLine, round.line)};
    else if (passes && m_emptySection > 0 && m_worstPart != Verdict::Pass)
        round.doubt = {Doubt::NotPlain, m_emptySection};
    if (round.doubt.kind > Doubt::NoVerdict)
        round.verdict = Verdict::Unknown;
}

} // namespace muster::tickets
