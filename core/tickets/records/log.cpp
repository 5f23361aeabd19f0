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

Log::Log(const LogFile &file, const markdown::Document &document)
    : m_file(file)
    , m_document(document)
{}

Result<Log> Log::parse(const LogFile &file, const QString &text)
{
    const auto document = markdown::Document::parse(text);
    if (!document)
        return failAt(file.path, document.error());
    return Log(file, *document);
}

Result<Log> Log::read(const Project &project, const LogFile &file)
{
    MUSTER_LET(text, Copies(project).textOf(file.path));
    return parse(file, withConflictsUnited(text));
}

Result<Log> Log::edit(Plan &plan, const Project &project, const LogFile &file)
{
    MUSTER_TRY(Copies(project).catchUp(plan, file.path));
    MUSTER_LET(stored, plan.read(file.path));
    const QString text = stored.value_or(QString());
    if (withConflictsUnited(text) != text)
        return fail(
            Tr::tr("%1 has a merge conflict; resolve that first, keeping the entries of both sides").arg(file.path));
    return parse(file, text);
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
