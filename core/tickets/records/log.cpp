#include "core/tickets/records/log.h"

#include "core/base/tr.h"
#include "core/project/copies.h"
#include "core/project/unite.h"
#include "core/team/catalog/template.h"

#include <QRegularExpression>

namespace muster::records {
namespace {

const QRegularExpression &counter()
{
    static const QRegularExpression comment(uR"(^<!-- last number used: (\d{1,9}) -->$)"_s,
                                            QRegularExpression::MultilineOption);
    return comment;
}

} // namespace

Log::Log(Project project, LogFile file, markdown::Document document)
    : m_project(std::move(project))
    , m_file(std::move(file))
    , m_document(std::move(document))
{}

Result<Log> Log::read(const Project &project, const LogFile &file)
{
    const Copies copies(project);
    MUSTER_LET(text, copies.textOf(file.path));
    const auto document = markdown::Document::parse(withConflictsUnited(text));
    if (!document)
        return failAt(file.path, document.error());
    Log log(project, file, *document);
    if (project.checkouts().size() == 1)
        return log;
    MUSTER_LET(texts, copies.textsOf(file.path));
    for (const auto &[checkout, copy] : std::views::reverse(texts)) {
        for (const QStringView line : QStringView(copy).tokenize(u'\n')) {
            if (line.startsWith(u'#'))
                log.m_origins.insert(line.toString(), checkout);
        }
    }
    return log;
}

const Checkout &Log::originOf(const Entry &entry) const
{
    const auto found = m_origins.isEmpty() ? m_origins.end() : m_origins.find(m_document.line(entry.line).toString());
    return found == m_origins.end() ? m_project.home() : *found;
}

Result<> Log::setStatus(Plan &plan, const Entry &entry, const QString &lines) const
{
    // Nothing where that copy lacks the entry, or has another version of it.
    const auto withLines = [&](const QString &text) -> std::optional<QString> {
        if (text == m_document.text())
            return withStatus(m_document, entry, lines);
        const Result<markdown::Document> copy = markdown::Document::parse(text);
        for (const Entry &each : copy ? entriesOf(*copy) : QList<Entry>()) {
            if (each.title == entry.title
                && std::ranges::equal(each.fields, entry.fields, {}, &Field::value, &Field::value))
                return withStatus(*copy, each, lines);
        }
        return std::nullopt;
    };
    MUSTER_LET(path, Copies(m_project).pathToEdit(plan, m_file.path,
                                                  [&](const QString &text) { return withLines(text).has_value(); }));
    MUSTER_LET(stored, plan.read(path));
    const QString text = stored.value_or(QString());
    if (withConflictsUnited(text) != text)
        return fail(
            Tr::tr("%1 has a merge conflict; resolve that first, keeping the entries of both sides").arg(m_file.path));
    const std::optional<QString> edited = withLines(text);
    return edited ? plan.write(path, *edited) : fail(Tr::tr("%1 has just changed").arg(m_file.path), Error::Conflict);
}

int Log::lastNumber() const
{
    int last = 0;
    // Each checkout, and each side of a merge, can bring a comment of its own.
    for (const QRegularExpressionMatch &match : counter().globalMatch(m_document.text()))
        last = std::max(last, match.captured(1).toInt());
    return last;
}

Result<> Log::append(Plan &plan, int number, const QString &entry) const
{
    MUSTER_LET(stored, plan.read(m_file.path));
    QString text = stored ? *stored : renderTemplate(m_file.templateName, Json::object());
    const QString comment = u"<!-- last number used: %1 -->"_s.arg(number);
    text = text.contains(counter()) ? text.replace(counter(), comment) : text + u'\n' + comment + u'\n';
    const Result<QString> extended = withEntry(text, entry);
    if (!extended)
        return failAt(m_file.path, extended.error());
    return plan.write(m_file.path, *extended);
}

Result<Entry> Log::single(const QList<Entry> &matches, const QString &id) const
{
    if (matches.isEmpty())
        return fail(Tr::tr("%1 has no entry %2").arg(m_file.path, id), Error::NotFound);
    if (matches.size() > 1)
        return fail(repeatedNumber(m_file.path, matches[1].line, id));
    return matches.first();
}

QString repeatedNumber(const QString &path, int line, const QString &id)
{
    return Tr::tr("%1:%2: a second entry is numbered %3; give it a new number").arg(path, QString::number(line), id);
}

} // namespace muster::records
