#include "core/tickets/reports/report.h"

#include "core/base/tr.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/prose.h"
#include "core/team/catalog/catalog.h"
#include "core/tickets/reports/asides.h"
#include "core/tickets/reports/causes.h"
#include "core/tickets/reports/roundheading.h"
#include "core/tickets/reports/tally.h"

namespace muster::tickets {
namespace {

using markdown::ProseLine;

constexpr qsizetype kProseKept = 16'000;
constexpr qsizetype kFieldReach = 100;
constexpr qsizetype kLongestBoldHeading = 60;
constexpr int kRankOfBold = 7;

// Agents also make a heading of a line by underlining it, or by putting all of it in bold.
std::pair<int, QStringView> titleOf(const ProseLine &line)
{
    const QStringView text = line.text.trimmed();
    if (text.startsWith(u'#'))
        return markdown::headingOf(text);
    if ((line.next.startsWith(u"===") || line.next.startsWith(u"---")) && !text.contains(u':') && !text.isEmpty()
        && text[0].isLetter())
        return {line.next.startsWith(u'=') ? 1 : 2, text};
    const bool isBold = text.size() > 4 && text.size() < kLongestBoldHeading && text.startsWith(u"**")
                        && text.indexOf(u"**", 2) == text.size() - 2;
    return isBold ? std::pair(kRankOfBold, text.sliced(2).chopped(2)) : std::pair(0, QStringView());
}

bool isNote(const Words &heading)
{
    return heading.contains({u"note", u"decision", u"answer"})
           && std::ranges::any_of(catalog::presets(), [&](const catalog::Preset *preset) {
                  return heading.startsWith({preset->lead, QString(u"note from the "_s + preset->lead)});
              });
}

class ReportReader
{
public:
    explicit ReportReader(ReportKind kind)
        : m_report{kind}
        , m_tally(kind)
    {}

    void read(const ProseLine &line)
    {
        m_lastLine = line.number;
        if (m_report.rounds.size() > kMostRounds)
            return;

        if (line.unclosedLine > 0)
            m_tally.doubt({Doubt::Hidden, line.unclosedLine});
        if (line.text.trimmed().isEmpty() || takeSwallowedHeading(line))
            return;
        if (line.place == ProseLine::Shown) {
            m_hasBody = m_hasBody || line.isFenced || line.text.startsWith(u'>');
        } else if (const auto [rank, title] = titleOf(line); rank > 0) {
            readHeading(line, rank, title);
        } else {
            readProse(line);
        }
    }

    Report finish(int conflictLine)
    {
        // Either side of a conflict may hold the latest round.
        if (conflictLine > 0)
            m_tally.doubt({Doubt::Conflict, conflictLine});
        finishRound(m_lastLine);
        return std::move(m_report);
    }

private:
    // A later round's heading that Markdown does not see: in a fence, below a tag, or at the end of another line.
    bool takeSwallowedHeading(const ProseLine &line)
    {
        const qsizetype at = line.text.indexOf(u"## ");
        const QStringView before = line.text.left(at);
        const bool opensLine = at >= 0 && before.count(u'#') == before.size();
        if (at < 0 || (opensLine && line.place == ProseLine::Prose)
            || (!opensLine && (before.back().isSpace() || before.endsWith(u'#') || before.count(u'`') % 2 == 1)
                && !before.endsWith(u"```") && (line.place != ProseLine::Prose || !before.trimmed().endsWith(u'.'))))
            return false;
        const std::optional<RoundHeading> heading = roundHeadingOf(m_report.kind, line.text.sliced(at + 3));
        if (!heading || !followsRound(*heading, 2) || (line.place == ProseLine::Shown && heading->number <= number()))
            return false;
        openRound(*heading, 2, line.number);
        m_tally.doubt({Doubt::Swallowed, line.number});
        return true;
    }

    [[nodiscard]] int number() const
    {
        return m_heading.number > 0 ? m_heading.number : int(m_report.rounds.size()) + 1;
    }

    // Whether the heading says that another round begins, and is no title or section of this one.
    [[nodiscard]] bool followsRound(const RoundHeading &heading, int rank) const
    {
        const bool isTitle = rank == 1 && m_rank == 0 && m_report.rounds.isEmpty() && heading.number == 0;
        if (isTitle)
            return false;
        if (heading.number > number() || (heading.build > m_round.build && rank <= std::max(m_rank, 2))
            || (heading.isRepeat && heading.number == 0 && (m_heading.number == 0 || rank <= m_rank)))
            return true;
        if (rank == m_rank && heading.label == m_heading.label)
            return true;
        const bool isOther = heading.number > 0 && m_heading.number > 0 && heading.author != m_heading.author
                             && heading.build > 0 && rank == m_rank;
        return isOther || (heading.isSigned && heading.number == 0);
    }

    void takeRoundHeading(const RoundHeading &heading, int rank, int line)
    {
        // A title such as "Build: csv-export" and the "senior" below it open the same round.
        const bool hasBegun = m_tally.hasVerdict() || (m_hasBody && m_rank > 1 && rank <= m_rank);
        if (hasBegun ? followsRound(heading, rank) : m_rank <= 1 || rank <= m_rank)
            openRound(heading, rank, line);
    }

    void openRound(const RoundHeading &heading, int rank, int line)
    {
        if (m_tally.hasVerdict() || (m_hasBody && m_rank > 1))
            finishRound(line - 1);
        if (!m_hasBody)
            m_round.line = line;
        m_heading = heading;
        m_rank = rank;
        m_tally.setNumber(number());
        m_round.author = heading.author;
        m_round.level = heading.level ? heading.level : m_round.level;
        m_round.build = heading.build > 0 ? heading.build : m_round.build;
    }

    void readHeading(const ProseLine &line, int rank, QStringView title)
    {
        const std::optional<RoundHeading> heading = roundHeadingOf(m_report.kind, title);
        if (heading)
            takeRoundHeading(*heading, rank, line.number);
        else if (m_tally.hasVerdict() && isNote(Words(title)))
            m_round.noteLine = line.number;
        if (rank == kRankOfBold)
            readField(title);
        m_asides.read(line, title, true);
        m_lastHeading = {line.number, heading || topicOf(title) != Topic::Aspect ? 0 : rank};
        m_tally.hearHeading(title, line.number, heading || rank == 1, rank == kRankOfBold);
    }

    void readProse(const ProseLine &line)
    {
        const QStringView text = line.text.sliced(markdown::openingOf(line.text).size());
        const QStringView label = splitAtLabel(text).label;
        // "Verdict (re-review): PASS" says that it is a new round.
        if (const auto heading = m_tally.hasVerdict() && label.contains(u"verdict", Qt::CaseInsensitive)
                                     ? roundHeadingOf(m_report.kind, label)
                                     : std::nullopt;
            heading && (heading->number > number() || (heading->isRepeat && heading->number == 0)))
            openRound(*heading, kRankOfBold, line.number);
        // More work that is DONE, under a heading of its own, is a further build whatever that heading says.
        if (m_report.kind == ReportKind::Build && m_lastHeading.rank > 0 && m_lastHeading.rank <= std::max(m_rank, 2)
            && topicOf(label) == Topic::Verdict && m_tally.passes())
            openRound({}, m_lastHeading.rank, m_lastHeading.line);
        m_lastHeading = {};
        // A question blocks nothing, whatever it says.
        if (!m_asides.read(line, text, false) || topicOf(label) >= Topic::Result)
            m_tally.hear(line);
        readField(text);
        if (m_round.noteLine == 0 && m_prose.size() < kProseKept)
            m_prose.append(text.size() < line.text.size() ? u". "_s : u" "_s).append(text.left(kProseKept));
        m_hasBody = true;
    }

    void readField(QStringView text)
    {
        const auto [label, value] = fieldOf(text);
        if (label.isEmpty())
            return;
        const Words words(value.left(kFieldReach));
        if (label.is({u"cause", u"classification", u"kind", u"type", u"failure type", u"hypothesis", u"fix"})) {
            m_round.cause = m_round.cause == Cause::Unknown ? causeNamed(words) : m_round.cause;
            // Reviewers are taught to name one only on FAIL.
            if (m_report.kind == ReportKind::Review && label.is({u"cause"}) && words.is({u"logic", u"mechanical"}))
                m_tally.doubt({Doubt::Contradicted, m_lastLine});
        } else if (label.is({u"attempts"})) {
            m_round.attempts = words.at(0).toInt();
        } else if (label.is({u"level"}) && !m_round.level) {
            m_round.level = levelIn(words);
        } else if (label.is({u"build"}) && m_round.build == 0 && words.at(1).isEmpty()) {
            m_round.build = words.at(0).toInt();
        }
    }

    void finishRound(int lastLine)
    {
        const bool isWritten = m_hasBody || m_tally.hasVerdict();
        m_tally.conclude(m_round);
        m_round.asides = std::exchange(m_asides, {}).asides;
        if (m_round.verdict == Verdict::Pass)
            m_round.cause = Cause::Unknown;
        else if (m_round.verdict != Verdict::Unknown && m_round.cause == Cause::Unknown)
            m_round.cause = causeNamed(Words(Words(m_round.summary).at(1)));
        if (m_round.verdict > Verdict::Unknown && m_round.cause == Cause::Unknown)
            m_round.cause = causeArgued(m_round.summary + u". "_s + m_prose);
        m_round.lastLine = lastLine;
        // A later round that has only begun takes the place of the one before. Below an objection, though, a heading
        // such as "Re-review" with no verdict only says what is to come.
        if (m_round.doubt.kind == Doubt::NoVerdict && m_heading.isRepeat && m_report.kind == ReportKind::Review
            && !m_report.rounds.isEmpty() && m_report.rounds.last().verdict > Verdict::Unknown)
            m_report.rounds.last().lastLine = lastLine;
        else if (isWritten || !m_report.rounds.isEmpty())
            m_report.rounds.append(m_round);
        m_round = {.line = lastLine + 1};
        m_tally = Tally(m_report.kind);
        m_hasBody = false;
        m_prose.clear();
    }

    Report m_report;
    int m_lastLine = 0;

    Round m_round;
    RoundHeading m_heading;
    int m_rank = 0; ///< Of that heading; 0 where the round has none.
    Tally m_tally;
    AsideReader m_asides;
    struct
    {
        int line = 0;
        int rank = 0;
    } m_lastHeading; ///< One that opened no round, with nothing below it yet.
    bool m_hasBody = false;
    QString m_prose;
};

} // namespace

Result<Report> parseReport(ReportKind kind, const QString &text)
{
    ReportReader reader(kind);
    markdown::forEachLine(text, [&](const ProseLine &line) { reader.read(line); });
    Report report = reader.finish(markdown::conflictLineIn(text));
    if (report.rounds.size() > kMostRounds)
        return fail(Tr::tr("it has more than %1 rounds").arg(kMostRounds));
    return report;
}

QString describe(const Doubt &doubt, ReportKind kind, const QString &file)
{
    const QString words = kind == ReportKind::Review  ? u"PASS, FAIL"_s
                          : kind == ReportKind::Build ? u"DONE, FAILED, BLOCKED, PARTIAL"_s
                                                      : u"WRITTEN, BLOCKED"_s;
    const std::array messages = {
        QString(),
        Tr::tr("this round has no line \"Verdict:\" with one of %1.").arg(words),
        Tr::tr("this verdict is not plainly one of %1, without a condition.").arg(words),
        Tr::tr("this line speaks against the verdict %1.").arg(verdictWord(kind, Verdict::Pass)),
        Tr::tr("this code fence or comment is never closed, and hides what is below it."),
        Tr::tr(
            "this heading is swallowed by what stands before it. It needs a blank line above it, outside any fence."),
        Tr::tr("git has left a conflict here. Keep the rounds of both sides, and remove the markers."),
    };
    return doubt.kind == Doubt::None ? QString()
                                     : u"%1:%2: %3"_s.arg(file, QString::number(doubt.line), messages[doubt.kind]);
}

QString verdictWord(ReportKind kind, Verdict verdict)
{
    switch (verdict) {
    case Verdict::Pass:
        return kind == ReportKind::Review ? u"PASS"_s : kind == ReportKind::Build ? u"DONE"_s : u"WRITTEN"_s;
    case Verdict::Fail:
        return kind == ReportKind::Review ? u"FAIL"_s : u"FAILED"_s;
    case Verdict::Blocked:
        return u"BLOCKED"_s;
    case Verdict::Partial:
        return u"PARTIAL"_s;
    case Verdict::Unknown:
        break;
    }
    return {};
}

QString nameOf(Cause cause)
{
    static const std::array names = {QString(), u"mechanical"_s, u"logic"_s, u"decision"_s, u"scope"_s};
    return names[size_t(cause)];
}

} // namespace muster::tickets
