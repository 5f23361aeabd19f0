#include "core/tickets/mentions.h"
#include "core/base/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace muster::tickets {
namespace {

constexpr qsizetype kMostTicketMentions = 200;

QString slugAt(QStringView text)
{
    const auto *end = std::ranges::find_if(text, [](QChar c) { return !c.isLetterOrNumber() && !isOneOf(c, u"-_."); });
    text = text.first(end - text.begin());
    while (text.endsWith(u'.'))
        text.chop(1);
    return text.toString();
}

QStringList slugsAfter(QStringView lead, QStringView filler, const QString &prompt,
                       const std::function<bool(const QString &)> &isTicket)
{
    QStringList slugs;
    qsizetype at = 0;
    for (qsizetype mentions = 0;
         mentions < kMostTicketMentions && (at = prompt.indexOf(lead, at, Qt::CaseInsensitive)) >= 0; ++mentions) {
        for (at += lead.size(); at < prompt.size() && filler.contains(prompt[at]);)
            ++at;
        const QString slug = slugAt(QStringView(prompt).sliced(at));
        if (!slug.isEmpty() && !slugs.contains(slug) && isTicket(slug))
            slugs.append(slug);
    }
    return slugs;
}

} // namespace

QStringList slugsNamedIn(const QString &prompt, const Layout &layout,
                         const std::function<bool(const QString &)> &isTicket)
{
    const QStringList byFolder =
        slugsAfter(QString(layout.ticketsFolder.section(u'/', -1) + u'/'), {}, prompt, isTicket);
    return byFolder.isEmpty() ? slugsAfter(u"ticket", u" :`'\"*", prompt, isTicket) : byFolder;
}

QString withSlugReplaced(QString text, const QString &from, const QString &to)
{
    return text.replace(QRegularExpression(uR"((?<![\w-])%1(?![\w-]|\.\w))"_s.arg(QRegularExpression::escape(from)),
                                           QRegularExpression::CaseInsensitiveOption),
                        to);
}

} // namespace muster::tickets
