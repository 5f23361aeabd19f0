#include "core/tickets/log.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/markdown/prose.h"
#include "core/markdown/words.h"
#include "core/project/copies.h"
#include "core/tickets/mentions.h"

namespace muster::tickets {
namespace {

constexpr int kRankOfLabel = 7;

// Where each field stands in a row.
struct Columns
{
    qsizetype date = 0;
    qsizetype slug = 1;
    qsizetype builtBy = 2;
    qsizetype escalations = 3;
    qsizetype verdicts = 4;
    qsizetype count = 5;
};

struct LogTable
{
    Columns columns;
    QList<LogRow> rows;
    int lastLine = 0; ///< Of the header, its rule or a row; 0 where there is no table.
};

std::optional<Columns> columnsNamed(const QList<QStringView> &cells)
{
    const auto position = [&](Phrases names) {
        const auto found = std::ranges::find_if(cells, [&](QStringView cell) { return Words(cell).is(names); });
        return found == cells.end() ? -1 : found - cells.begin();
    };
    const Columns columns{position({u"date", u"closed"}),
                          position({u"slug", u"ticket"}),
                          position({u"built by", u"builder", u"level"}),
                          position({u"escalations", u"escalation"}),
                          position({u"verdicts", u"verdict"}),
                          cells.size()};
    return columns.slug >= 0 && columns.date >= 0 ? std::optional(columns) : std::nullopt;
}

// The slug in "`csv-export`", "[csv-export](csv-export/spec.md)" or "docs/tickets/csv-export/".
QString slugInCell(QStringView cell)
{
    const auto start = std::ranges::find_if(cell, [](QChar c) { return c.isLetterOrNumber(); });
    cell = cell.sliced(start - cell.begin());
    const auto end = std::ranges::find_if(cell, [](QChar c) { return isOneOf(c, u"`*]("); });
    cell = cell.first(end - cell.begin()).trimmed();
    if (cell.endsWith(u".md") && cell.contains(u'/'))
        cell.truncate(cell.lastIndexOf(u'/'));
    if (cell.endsWith(u'/'))
        cell.chop(1);
    return cell.sliced(cell.lastIndexOf(u'/') + 1).toString();
}

LogRow rowOf(const QList<QStringView> &cells, const Columns &columns, int line)
{
    const auto text = [&](qsizetype column) { return cells.value(column).toString().replace(u"\\|"_s, u"|"_s); };
    const Words date(cells.value(columns.date));
    const bool yearFirst = date.at(0).size() == 4;
    return {line,
            yearFirst ? QDate(date.at(0).toInt(), date.at(1).toInt(), date.at(2).left(2).toInt()) : QDate(),
            slugInCell(cells.value(columns.slug)),
            text(columns.builtBy),
            text(columns.escalations),
            text(columns.verdicts)};
}

// For a heading, a label or a cell such as "Still open".
bool saysOpen(QStringView line)
{
    constexpr qsizetype longest = 40;
    if (line.size() > longest)
        return false;
    const Words words(line);
    const Phrases states = {u"open",       u"reopened", u"pending", u"in progress", u"in flight", u"to do",
                            u"todo",       u"backlog",  u"blocked", u"planned",     u"not done",  u"not closed",
                            u"unfinished", u"waiting",  u"next",    u"upcoming"};
    // "Backlog grooming sprint" has such a word too, but says more.

    return words.contains(states)
           && Words(QString(u' ' + words.text() + u' ').replace(u' ' + words.find(states).toString() + u' ', u" "_s))
                  .is({u"", u"still", u"yet", u"tickets", u"items", u"work", u"up", u"for review", u"currently",
                       u"still tickets"});
}

// Rows are read by the line: agents leave blank lines between them, after which Markdown no longer sees a table.
class LogReader
{
public:
    LogTable table;

    explicit LogReader(const QString &slug)
        : m_slug(slug)
    {}

    void read(const markdown::ProseLine &line)
    {
        const QStringView text = line.text.trimmed();
        if (line.place == markdown::ProseLine::Shown || text.isEmpty())
            return;
        if (text.contains(u'|')) {
            if (m_openRank == 0)
                readRow(line);
        } else if (text.startsWith(u"##") || text.endsWith(u':') || text.endsWith(u"**")) {
            // A subsection of open work is open work.
            const int rank = text.startsWith(u'#') ? markdown::headingOf(text).first : kRankOfLabel;
            if (m_openRank == 0 || rank <= m_openRank)
                m_openRank = saysOpen(text) ? rank : 0;
            m_isOtherTable = false;
        }
    }

private:
    void readRow(const markdown::ProseLine &line)
    {
        const bool isHeader = line.next.contains(u"--") && line.next.contains(u'|') && Words(line.next).isEmpty();
        // Another ticket's row, known by its date. A header may start a table with other columns.
        if (table.lastLine > 0 && !m_slug.isEmpty() && !isHeader && !line.text.contains(m_slug, Qt::CaseInsensitive)
            && std::ranges::any_of(line.text, [](QChar c) { return c.isDigit(); }))
            return;
        const QList<QStringView> cells = markdown::cellsOf(line.text);
        const LogRow row = rowOf(cells, table.columns, line.number);
        const std::optional<Columns> named = row.date.isValid() ? std::nullopt : columnsNamed(cells);
        if (named || (isHeader && !row.date.isValid()))
            m_isOtherTable = !named && table.lastLine > 0;
        if (named)
            table.columns = *named;
        else if (m_isOtherTable || (!row.date.isValid() && (table.lastLine == 0 || cells.size() < 3)))
            return;
        else if (!row.slug.isEmpty() && (row.kind() == LogRow::Reopened || !saysOpen(row.verdicts))
                 && (m_slug.isEmpty() || row.slug.compare(m_slug, Qt::CaseInsensitive) == 0))
            table.rows.append(row);
        table.lastLine = line.number;
    }

    const QString &m_slug;
    int m_openRank = 0; ///< Of the heading above open work, or 0.
    bool m_isOtherTable = false;
};

LogTable readLogTable(const QString &text, const QString &slug)
{
    LogReader reader(slug);
    markdown::forEachLine(text, [&](const markdown::ProseLine &line) { reader.read(line); });
    return reader.table;
}

} // namespace

LogRow::Kind LogRow::kind() const
{
    const QStringView opening(std::ranges::find_if(verdicts, [](QChar c) { return c.isLetter(); }), verdicts.end());
    return opening.startsWith(u"dropped", Qt::CaseInsensitive)    ? Dropped
           : opening.startsWith(u"reopened", Qt::CaseInsensitive) ? Reopened
                                                                  : Done;
}

std::optional<bool> LogRow::verified() const
{
    if (kind() != Done)
        return std::nullopt;
    if (verdicts.contains(u"; not verified: the tests fail"))
        return false;
    return verdicts.contains(u"; verified") ? std::optional(true) : std::nullopt;
}

QList<LogRow> parseLog(const QString &text, const QString &slug)
{
    return readLogTable(text, slug).rows;
}

Result<> checkLogIsMerged(const QString &text)
{
    if (const int line = markdown::conflictLineIn(text); line > 0)
        return fail(Tr::tr("%1:%2: git has left a conflict here. Keep the rows of both sides, and remove the markers.")
                        .arg(kLogName, QString::number(line)));
    return {};
}

QHash<QString, const LogRow *> closingRows(const QList<LogRow> &log)
{
    QHash<QString, const LogRow *> rows;
    rows.reserve(log.size());
    for (const LogRow &row : log) {
        if (row.kind() == LogRow::Reopened)
            rows.remove(row.slug.toLower());
        else
            rows.insert(row.slug.toLower(), &row);
    }
    return rows;
}

Result<std::optional<LogRow>> logRowOf(const Project &project, const QString &slug)
{
    MUSTER_LET(text, Copies(project).textOf(project.layout().logFile()));
    const QList<LogRow> rows = text.contains(slug, Qt::CaseInsensitive) ? parseLog(text, slug) : QList<LogRow>();
    return rows.isEmpty() || rows.last().kind() == LogRow::Reopened ? std::nullopt : std::optional(rows.last());
}

QString withLogRow(const QString &text, const LogRow &row)
{
    const LogTable table = readLogTable(text, {});
    QStringList cells(table.columns.count);
    const auto put = [&](qsizetype column, const QString &value) {
        if (column < 0)
            cells.append(markdown::tableCell(value));
        else
            cells[column] = markdown::tableCell(value);
    };
    put(table.columns.date, row.date.toString(Qt::ISODate));
    put(table.columns.slug, row.slug);
    put(table.columns.builtBy, row.builtBy);
    put(table.columns.escalations, row.escalations);
    put(table.columns.verdicts, row.verdicts);
    const QString line = u"| "_s + cells.join(u" | "_s) + u" |"_s;

    QStringList lines = (text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n').split(u'\n');
    if (table.lastLine > 0)
        lines.insert(table.lastLine, line);
    else
        lines << u"| date | slug | built by | escalations | verdicts |"_s << u"|---|---|---|---|---|"_s << line
              << QString();
    return lines.join(u'\n');
}

Result<> planLogRow(Plan &plan, const Project &project, const LogRow &row)
{
    const QString file = project.layout().logFile();
    // A ticket's last row counts, so the new one goes below those that other checkouts have.
    MUSTER_LET(shared, Copies(project).textOf(file));
    if (!parseLog(shared, row.slug).isEmpty())
        MUSTER_TRY(Copies(project).catchUp(plan, file));
    MUSTER_LET(stored, plan.read(file));
    const QString log = stored.value_or(readResource(u"templates/ticket/log.md"_s));
    MUSTER_TRY(checkLogIsMerged(log));
    const QString grown = withLogRow(log, row);
    if (parseLog(grown, row.slug).size() == parseLog(log, row.slug).size())
        return fail(Tr::tr("%1 cannot take a row for \"%2\": close any open code fence or comment in it, and name the "
                           "ticket's folder with letters, digits and hyphens")
                        .arg(file, row.slug));
    return plan.write(file, grown);
}

QString withLogSlug(const QString &text, const QString &from, const QString &to)
{
    QStringList lines = text.split(u'\n');
    for (const LogRow &row : parseLog(text, from)) {
        QString &line = lines[row.line - 1];
        const QList<QStringView> cells = markdown::cellsOf(line);
        const QStringView cell = *std::ranges::find(cells, row.slug, slugInCell);
        line.replace(cell.data() - line.constData(), cell.size(), withSlugReplaced(cell.toString(), from, to));
    }
    return lines.join(u'\n');
}

} // namespace muster::tickets
