#include "core/tickets/create.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/team/catalog/template.h"
#include "core/tickets/ticket.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace muster::tickets {
namespace {

constexpr qsizetype kSlugFromTitle = 48;

QString specText(const NewTicket &ticket)
{
    QStringList quoted;
    for (const QString &line : ticket.request.trimmed().split(u'\n'))
        quoted.append((u"> "_s + line).trimmed());
    QString title = markdown::inlineText(ticket.title.isEmpty() ? ticket.slug : ticket.title);
    // A heading drops the number signs that end it.
    if (title.endsWith(u'#'))
        title.insert(title.size() - 1, u'\\');
    return renderTemplate(
        u"ticket/spec.md"_s,
        {{"title", title}, {"request", ticket.request.trimmed().isEmpty() ? QString() : quoted.join(u'\n')}});
}

} // namespace

Result<> validateSlug(const QString &slug)
{
    static const QRegularExpression spelling(uR"(\A[a-z0-9][a-z0-9-]{1,60}\z)"_s);
    if (spelling.match(slug).hasMatch())
        return {};
    const QString message =
        Tr::tr("\"%1\" cannot be a slug: use 2 to 61 lowercase letters, digits and hyphens").arg(slug.left(80));
    const QString suggested = slugify(slug);
    return fail(spelling.match(suggested).hasMatch() ? Tr::tr("%1, such as \"%2\"").arg(message, suggested) : message);
}

QString freeSlugFor(const QString &root, const QString &title)
{
    QString stem = slugify(title, kSlugFromTitle);
    if (stem.size() < 2)
        stem = stem.isEmpty() ? u"ticket"_s : u"ticket-"_s + stem;

    QString slug = stem;
    for (int n = 2; QFileInfo::exists(root + u'/' + kTicketsFolder + u'/' + slug) || logRowOf(root, slug); ++n)
        slug = u"%1-%2"_s.arg(stem, QString::number(n));
    return slug;
}

Result<Plan> planNewTicket(const QString &root, const NewTicket &ticket)
{
    MUSTER_TRY(validateSlug(ticket.slug));
    MUSTER_TRY(checkStaysInside(root, kTicketsFolder));
    const QString folder = root + u'/' + kTicketsFolder + u'/' + ticket.slug;
    if (const QFileInfo existing(folder); existing.exists() || existing.isSymLink())
        return fail(Tr::tr("ticket exists: %1").arg(displayPath(folder)));

    Plan plan(root, Tr::tr("New ticket %1").arg(ticket.slug));
    MUSTER_TRY(plan.create(folder + u'/' + kSpecFile, specText(ticket)));
    for (const QString &name : ticket.large ? kLargeTicketFiles : QStringList())
        MUSTER_TRY(plan.create(u"%1/%2/%3"_s.arg(kTicketsFolder, ticket.slug, name),
                               renderTemplate(u"records/"_s + name, {{"slug", ticket.slug}})));
    for (const auto &[path, name] : {std::pair(kLogFile, u"log"_s), {kFactsFile, u"facts"_s}}) {
        if (QFileInfo::exists(root + u'/' + path))
            plan.add({root + u'/' + path, Change::Unchanged});
        else
            MUSTER_TRY(plan.create(path, readResource(u"templates/ticket/%1.md"_s.arg(name))));
    }
    if (plan.root() == resolvePath(QDir::homePath()))
        plan.addNotice(
            Tr::tr("This is your home folder. If you meant a project, undo this and start the ticket there."));
    if (const std::optional<LogRow> row = logRowOf(root, ticket.slug))
        plan.addNotice(Tr::tr("%1:%2 already logs \"%3\", so this ticket counts as done until that row is changed.")
                           .arg(kLogFile, QString::number(row->line), ticket.slug));
    return plan;
}

QString startingText(const QString &fileName, const QString &slug, const Workflow &workflow)
{
    if (fileName == kSpecFile)
        return specText({slug});
    const std::optional<ReportKind> kind = reportKindOf(fileName);
    if (!kind)
        return {};
    const QString further = reviewerOfFile(fileName).value_or(QString());
    return renderTemplate(u"ticket/%1.md"_s.arg(nameOf(*kind)),
                          {{"slug", slug},
                           {"lead", workflow.lead().role},
                           {"tester", workflow.seat(Duty::Tester).role},
                           {"reviewer", further.isEmpty() ? workflow.seat(Duty::Reviewer).role : further}});
}

} // namespace muster::tickets
