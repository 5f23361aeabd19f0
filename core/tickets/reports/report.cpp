#include "core/tickets/reports/report.h"

#include "core/markdown/document.h"
#include "core/team/catalog/catalog.h"
#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {
namespace {

// In a pasted diff, a context line can be a fence. Markdown would end the block there and take the rest of the diff for
// prose, so such lines are defused before parsing. No line moves.
QString withDiffsKeptFenced(QString text)
{
    if (!text.contains(u"\n ```"))
        return text;
    QList<qsizetype> contextFences;
    bool fenced = false;
    bool diff = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (line.startsWith(u"```")) {
            fenced = !fenced;
            diff = fenced && Words(line).is({u"diff", u"patch"});
        } else if (fenced && (line.startsWith(u"@@") || line.startsWith(u"+++ ") || line.startsWith(u"diff --git"))) {
            diff = true;
        } else if (diff && line.startsWith(u" ```")) {
            contextFences.append(line.data() - text.constData());
        }
    }
    for (const qsizetype offset : std::as_const(contextFences))
        text[offset] = u'.';
    return text;
}

bool isVerdictLabel(const Words &label)
{
    return label.startsWith({u"verdict", u"final verdict", u"overall verdict", u"review verdict", u"re review verdict",
                             u"updated verdict"});
}

bool announcesNewRound(const Words &words)
{
    return words.contains({u"re review", u"rereview", u"second review", u"third review", u"second pass", u"third pass"})
           || words.numberAfter(u"round") > 0;
}

// "mid" in "Build 2: mid (sonnet)", "mid-level build" and "Level: mid".
QString authorIn(QStringView heading)
{
    if (const qsizetype colon = heading.left(heading.indexOf(u'(')).indexOf(u':'); colon >= 0) {
        if (Words(heading).startsWith({u"build", u"review", u"tests", u"level", u"role", u"attempt"}))
            heading = heading.sliced(colon + 1).trimmed();
    }
    const auto end = std::ranges::find_if(heading, [](QChar c) { return !c.isLetterOrNumber() && c != u'-'; });
    QString author = heading.first(end - heading.begin()).toString().toLower();
    return author.endsWith(u"-level") ? author.chopped(u"-level"_s.size()) : author;
}

// In "Build: fix-junior-docs (mid)" the level is the one in parentheses.
std::optional<Level> levelOfHeading(QStringView heading)
{
    const qsizetype open = heading.indexOf(u'(');
    if (const std::optional<Level> level = open < 0 ? std::nullopt : levelIn(Words(heading.sliced(open))))
        return level;
    for (const QStringView token : heading.tokenize(u' ')) {
        const Words words(token);
        if (const std::optional<Level> level =
                words.at(1).isEmpty() || words.at(1) == u"level" ? levelIn(words) : std::nullopt)
            return level;
    }
    return std::nullopt;
}

// True for "Build 2: mid", "mid-level build" and "qt-developer (senior)"; false for "Build output" and "Junior's diff".
bool opensBuild(QStringView heading)
{
    const qsizetype open = heading.indexOf(u'(');
    const Words name(heading.left(open).left(heading.indexOf(u':')));
    const Words second(name.at(1));
    if (name.startsWith({u"build", u"rebuild", u"rework"}))
        return second.is({u"", u"md", u"report", u"by"}) || name.at(1).toInt() > 0 || levelIn(second)
               || heading.contains(u" - ") || heading.contains(u'—');
    if (levelIn(Words(name.at(0))))
        return second.is(
                   {u"", u"level", u"build", u"report", u"rework", u"engineer", u"attempt", u"run", u"fix", u"round"})
               || levelIn(second) || name.at(1).toInt() > 0;
    if (name.startsWith({u"level", u"escalation", u"escalated"}))
        return levelOfHeading(heading).has_value();
    return open > 0 && !heading.first(open).trimmed().contains(u' ')
           && levelIn(Words(Words(heading.sliced(open)).at(0)));
}

class ReportReader
{
public:
    ReportReader(ReportKind kind, const markdown::Document &document)
        : m_document(document)
        , m_report{kind}
    {}

    Report read()
    {
        for (cmark_node *block = cmark_node_first_child(m_document.root()); block; block = cmark_node_next(block))
            readBlock(block);
        finishRound(m_document.lineCount());
        return m_report;
    }

private:
    struct Heading
    {
        QString title;
        int line = 0;
        int rank = 0;
    };

    void readBlock(cmark_node *block)
    {
        const int first = markdown::firstLineOf(block);
        const int last = std::min(markdown::lastLineOf(block), m_document.lineCount());
        const cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_HEADING && m_document.line(first).trimmed().startsWith(u'#')) {
            readHeading({markdown::plainText(block).trimmed(), first, cmark_node_get_heading_level(block)});
        } else if (type == CMARK_NODE_HEADING) {
            readUnderlined(block, first, last);
        } else if (type == CMARK_NODE_PARAGRAPH) {
            for (int line = first; line <= last; ++line)
                readLine(line, false);
        } else if (type == CMARK_NODE_LIST) {
            for (cmark_node *bullet : markdown::children(block))
                readLine(markdown::firstLineOf(bullet), true);
        } else if (type == CMARK_NODE_THEMATIC_BREAK) {
            m_heading = {{}, first, 0};
            m_atHeading = true;
        } else if (type != CMARK_NODE_HTML_BLOCK) {
            m_hasBody = true;
            m_atHeading = m_awaitsVerdict = false;
            if (type == CMARK_NODE_CODE_BLOCK && !cmark_node_next(block) && isLeftOpen(first, last))
                m_report.openFenceLine = first;
        }
        if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_LIST)
            m_prose.append(block);
    }

    [[nodiscard]] bool isLeftOpen(int first, int last) const
    {
        const QStringView fence = m_document.line(first).trimmed().left(3);
        return (fence == u"```" || fence == u"~~~")
               && (last == first || !m_document.line(last).trimmed().startsWith(fence));
    }

    // A rule straight below "Verdict: PASS" makes it a heading, which its writer did not mean.
    void readUnderlined(cmark_node *block, int first, int last)
    {
        const QString title = markdown::plainText(block).trimmed();
        if (!Words(title).contains({u"verdict"}) || !title.contains(u':'))
            return readHeading({title, first, cmark_node_get_heading_level(block)});
        for (int line = first; line <= last && !m_document.line(line).startsWith(u"--"); ++line)
            readLine(line, false);
    }

    void readHeading(const Heading &heading)
    {
        const Words words(heading.title);
        const auto [label, value] = fieldOf(heading.title);
        m_heading = heading;
        m_atHeading = true;
        m_awaitsVerdict = isVerdictLabel(words);
        if (opensRound(heading.title, words) && !belongsToRound(heading, words)) {
            openRound(heading);
        } else if (m_round.verdict != Verdict::Unknown && isNote(words)) {
            m_round.noteLine = heading.line;
        }

        // "Verdict: PASS", "Review: PASS" or just "PASS".
        Verdict verdict = Verdict::Unknown;
        if (isVerdictLabel(label))
            verdict = verdictIn(m_report.kind, value);
        else if (m_round.verdict == Verdict::Unknown && !m_hasBody && Words(value).at(1).isEmpty()
                 && value == value.toString().toUpper())
            verdict = bareVerdictIn(m_report.kind, value);
        if (verdict != Verdict::Unknown)
            record(verdict, value, heading.line);
    }

    [[nodiscard]] static bool isNote(const Words &heading)
    {
        if (!heading.contains({u"note", u"decision", u"answer"}))
            return false;
        return std::ranges::any_of(catalog::presets(), [&](const catalog::Preset *preset) {
            return heading.startsWith({preset->lead, QString(u"note from the "_s + preset->lead)});
        });
    }

    // A title below an opening verdict, a subsection, or a plain "Build" section. It still opens a round if a verdict
    // follows it.
    [[nodiscard]] bool belongsToRound(const Heading &heading, const Words &words) const
    {
        if (m_round.verdict == Verdict::Unknown || m_report.kind == ReportKind::Tests)
            return false;
        if (isLateTitle(heading))
            return true;
        if (announcesNewRound(words) || words.numberAfter(u"build") > 0 || words.numberAfter(u"review") > 0)
            return false;
        return !levelOfHeading(heading.title) || (heading.rank > m_rank && m_rank > 1);
    }

    [[nodiscard]] bool isLateTitle(const Heading &heading) const { return heading.rank == 1 && m_rank == 0; }

    [[nodiscard]] bool opensRound(QStringView title, const Words &words) const
    {
        if (m_report.kind == ReportKind::Build)
            return opensBuild(title);
        const Words label(title.left(title.indexOf(u':')).left(title.indexOf(u'(')));
        if (m_report.kind == ReportKind::Review)
            return announcesNewRound(words) || label.is({u"review"})
                   || (label.at(0) == u"review" && label.at(1).toInt() > 0) || label.startsWith({u"review of build"});
        return m_report.kind == ReportKind::Tests && label.is({u"tests"}) && title.contains(u':');
    }

    [[nodiscard]] bool mayOpenRound(const Heading &heading) const
    {
        return heading.rank == 0 || opensRound(heading.title, Words(heading.title));
    }

    void openRound(const Heading &heading)
    {
        // A title such as "build: csv-export" and the "senior" below it open the same round.
        if (m_round.verdict != Verdict::Unknown || (m_hasBody && m_round.level))
            finishRound(heading.line - 1);
        if (!m_hasBody)
            m_round.line = heading.line;
        m_rank = heading.rank;
        m_round.author = authorIn(heading.title);
        if (const std::optional<Level> level = levelOfHeading(heading.title))
            m_round.level = level;
        if (const int build = Words(heading.title).numberAfter(u"build"))
            m_round.build = build;
    }

    void readLine(int number, bool inList)
    {
        const QStringView line = m_document.line(number);
        const auto [label, value] = fieldOf(line);
        const bool opensReport = !m_hasBody && m_round.verdict == Verdict::Unknown;
        Verdict verdict = Verdict::Unknown;
        if (isVerdictLabel(label) || (opensReport && label.is({u"status", u"result", u"outcome"}))) {
            if (announcesNewRound(label) && m_round.verdict != Verdict::Unknown)
                openRound({{}, number, m_rank});
            verdict = verdictIn(m_report.kind, value);
            // A later verdict that cannot be read must not leave an earlier PASS standing.
            if (verdict != Verdict::Unknown
                || (!Words(value).isEmpty() && !label.startsWith({u"verdict on", u"verdict for"})))
                record(verdict, value, number);
        } else if (m_awaitsVerdict) {
            verdict = verdictIn(m_report.kind, line);
            if (verdict != Verdict::Unknown)
                record(verdict, line, number);
        } else if (!inList && (opensReport || (m_atHeading && mayOpenRound(m_heading)))) {
            verdict = bareVerdictIn(m_report.kind, line);
            if (verdict != Verdict::Unknown)
                record(verdict, line, number);
        }
        readField(label, value);
        m_awaitsVerdict = line.size() < 20 && Words(line).is({u"verdict"});
        m_atHeading = m_atHeading && m_awaitsVerdict;
        m_hasBody = true;
    }

    void readField(const Words &label, QStringView value)
    {
        if (label.isEmpty())
            return;
        if (label.is({u"cause", u"classification", u"kind", u"type", u"failure type", u"hypothesis", u"fix"})) {
            if (m_round.cause == Cause::Unknown)
                m_round.cause = causeNamed(Words(value));
        } else if (label.is({u"attempts"})) {
            m_round.attempts = Words(value).at(0).toInt();
        } else if (label.is({u"level"}) && !m_round.level) {
            m_round.level = levelIn(Words(value));
        } else if (label.is({u"build"}) && m_round.build == 0 && Words(value).at(1).isEmpty()) {
            m_round.build = Words(value).at(0).toInt();
        }
    }

    void record(Verdict verdict, QStringView text, int line)
    {
        if (m_round.verdict != Verdict::Unknown) {
            const Words heading(m_heading.title);
            const bool sums = isVerdictLabel(heading) || heading.startsWith({u"summary", u"conclusion", u"result"});
            const bool retries = heading.startsWith({u"attempt"}) && !levelIn(heading);
            const bool repeats = isLateTitle(m_heading) && verdict == m_round.verdict;
            const bool underOwnHeading = m_heading.line > m_round.line && !sums && !retries && !repeats;
            // A verdict on one aspect, in a subsection, is not the round's.
            if (underOwnHeading && m_rank > 1 && m_heading.rank > m_rank && !opensRound(m_heading.title, heading))
                return;
            if (underOwnHeading && m_atHeading)
                openRound(m_heading);
            else if (verdict != m_round.verdict && m_report.kind == ReportKind::Review)
                openRound({{}, line, m_rank});
        } else if (m_atHeading && m_round.author.isEmpty()) {
            m_round.author = authorIn(m_heading.title);
        }
        if (m_round.verdict != verdict)
            m_round.summary = text.left(300).toString().remove(u'*');
        m_round.verdict = verdict;
        m_round.noteLine = 0;
        m_awaitsVerdict = false;
    }

    void finishRound(int lastLine)
    {
        if (m_round.verdict == Verdict::Unknown && m_hasBody && m_report.kind <= ReportKind::Tests)
            m_round.verdict = Verdict::Pass;
        if (m_round.verdict == Verdict::Pass)
            m_round.cause = Cause::Unknown;
        else if (m_round.verdict != Verdict::Unknown && m_round.cause == Cause::Unknown)
            m_round.cause = causeInProse();
        m_round.lastLine = lastLine;
        if (m_hasBody || m_round.verdict != Verdict::Unknown)
            m_report.rounds.append(m_round);
        m_round = {.line = lastLine + 1};
        m_hasBody = false;
        m_prose.clear();
    }

    [[nodiscard]] Cause causeInProse() const
    {
        const Words summary(m_round.summary);
        if (const Cause named = causeNamed(Words(summary.at(1))); named != Cause::Unknown)
            return named;
        QString prose = m_round.summary;
        for (cmark_node *block : m_prose) {
            if (m_round.noteLine == 0 || markdown::firstLineOf(block) < m_round.noteLine)
                prose += u". "_s + markdown::plainText(block);
        }
        return causeArgued(prose);
    }

    const markdown::Document &m_document;
    Report m_report;

    Round m_round;
    int m_rank = 0; ///< Of the heading that opened the round.
    bool m_hasBody = false;
    QList<cmark_node *> m_prose;

    Heading m_heading; ///< The latest; a rule counts as one of rank 0.
    bool m_atHeading = false;
    bool m_awaitsVerdict = false;
};

} // namespace

Result<Report> parseReport(ReportKind kind, const QString &text)
{
    MUSTER_LET(document, parseLeniently(withDiffsKeptFenced(text)));
    return ReportReader(kind, document).read();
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
