#include "core/tickets/records/log.h"

#include "core/base/tr.h"
#include "core/team/catalog/template.h"

#include <QRegularExpression>

namespace muster::records {
namespace {

QRegularExpressionMatch findCounter(const QString &text)
{
    static const QRegularExpression counter(uR"(^<!-- last number used: (\d{1,9}) -->$)"_s,
                                            QRegularExpression::MultilineOption);
    return counter.match(text);
}

} // namespace

Log::Log(const QString &path, const markdown::Document &document)
    : m_path(path)
    , m_document(document)
{}

Result<Log> Log::open(Plan &plan, const QString &path, const QString &templateName)
{
    MUSTER_LET(text, plan.read(path));
    const auto document = markdown::Document::parse(text ? *text : renderTemplate(templateName, Json::object()));
    if (!document)
        return failAt(path, document.error());
    return Log(path, *document);
}

int Log::lastNumber() const
{
    return findCounter(m_document.text()).captured(1).toInt();
}

Result<> Log::append(Plan &plan, int number, const QString &entry) const
{
    QString text = m_document.text();
    if (const QRegularExpressionMatch counter = findCounter(text); counter.hasMatch())
        text.replace(counter.capturedStart(1), counter.capturedLength(1), QString::number(number));
    else
        text += u"\n<!-- last number used: %1 -->\n"_s.arg(number);

    const Result<QString> extended = withEntry(text, entry);
    if (!extended)
        return failAt(m_path, extended.error());
    return plan.write(m_path, *extended);
}

Result<Entry> Log::single(const QList<Entry> &matches, const QString &id) const
{
    if (matches.isEmpty())
        return fail(Tr::tr("%1 has no entry %2").arg(m_path, id), Error::NotFound);
    if (matches.size() > 1) {
        return fail(Tr::tr("%1:%2: a second entry is numbered %3; give it a new number")
                        .arg(m_path, QString::number(matches[1].line), id));
    }
    return matches.first();
}

} // namespace muster::records
