#include "core/tickets/log.h"

#include "core/markdown/document.h"
#include "core/markdown/escape.h"
#include "core/markdown/words.h"
#include "core/project/copies.h"

namespace muster::tickets {
namespace {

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

QList<QStringView> cellsOf(QStringView line)
{
    line = line.trimmed();
    QList<QStringView> cells;
    qsizetype start = line.startsWith(u'|') ? 1 : 0;
    for (qsizetype pipe = line.indexOf(u'|', start); pipe >= 0; pipe = line.indexOf(u'|', pipe + 1)) {
        if (line[pipe - 1] != u'\\') {
            cells.append(line.sliced(start, pipe - start).trimmed());
            start = pipe + 1;
        }
    }
    if (start < line.size())
        cells.append(line.sliced(start).trimmed());
    return cells;
}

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
    if (const QStringView folder = u"docs/tickets/"; cell.startsWith(folder))
        cell = cell.sliced(folder.size());
    const auto end = std::ranges::find_if(cell, [](QChar c) { return QStringView(u"`*]/(").contains(c); });
    return cell.first(end - cell.begin()).trimmed().toString();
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

// Rows are read by the line: agents leave blank lines between them, after which Markdown no longer sees a table.
LogTable readLogTable(const QString &text, const QString &slug)
{
    std::optional<markdown::Document> document;
    if (text.contains(u"```") || text.contains(u"~~~")) {
        if (const Result<markdown::Document> parsed = markdown::Document::parse(text))
            document = *parsed;
    }
    LogTable table;
    int number = 0;
    bool inComment = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const bool commented = inComment || line.trimmed().startsWith(u"<!--");
        inComment = commented && !line.contains(u"-->");
        if (commented || !line.contains(u'|') || (document && document->isCode(number)))
            continue;
        // Another ticket's row, known by its date. A header may start a table with other columns.
        if (table.lastLine > 0 && !slug.isEmpty() && std::ranges::any_of(line, [](QChar c) { return c.isDigit(); })
            && !line.contains(slug, Qt::CaseInsensitive))
            continue;
        const QList<QStringView> cells = cellsOf(line);
        const LogRow row = rowOf(cells, table.columns, number);
        if (const std::optional<Columns> named = row.date.isValid() ? std::nullopt : columnsNamed(cells)) {
            table.columns = *named;
        } else if (!row.date.isValid() && (table.lastLine == 0 || cells.size() < 3)) {
            continue;
        } else if (!row.slug.isEmpty() && (slug.isEmpty() || row.slug.compare(slug, Qt::CaseInsensitive) == 0)) {
            table.rows.append(row);
        }
        table.lastLine = number;
    }
    return table;
}

} // namespace

QList<LogRow> parseLog(const QString &text, const QString &slug)
{
    return readLogTable(text, slug).rows;
}

Result<std::optional<LogRow>> logRowOf(const Project &project, const QString &slug)
{
    MUSTER_LET(text, Copies(project).textOf(kLogFile));
    const QList<LogRow> rows = text.contains(slug, Qt::CaseInsensitive) ? parseLog(text, slug) : QList<LogRow>();
    return rows.isEmpty() ? std::nullopt : std::optional(rows.last());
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

} // namespace muster::tickets
