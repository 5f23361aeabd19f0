#include "core/tickets/create.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/team/catalog/template.h"
#include "core/tickets/reader.h"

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
    const QString title = markdown::literalText(ticket.title.isEmpty() ? ticket.slug : ticket.title);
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

QString freeSlugFor(const Project &project, const QString &title)
{
    QString stem = slugify(title, kSlugFromTitle);
    if (stem.size() < 2)
        stem = stem.isEmpty() ? u"ticket"_s : u"ticket-"_s + stem;

    // A log that cannot be read is reported when the ticket is made.
    const auto isTaken = [&](const QString &slug) {
        const Result<std::optional<LogRow>> row = logRowOf(project, slug);
        return QFileInfo::exists(project.path(ticketPath(slug))) || isTicket(project, slug) || (row && *row);
    };
    QString slug = stem;
    for (int n = 2; isTaken(slug); ++n)
        slug = u"%1-%2"_s.arg(stem, QString::number(n));
    return slug;
}

Result<Plan> planNewTicket(const Project &project, const NewTicket &ticket)
{
    MUSTER_TRY(validateSlug(ticket.slug));
    MUSTER_TRY(checkStaysInside(project.root(), kTicketsFolder));
    const QFileInfo folder(project.rootHolding(ticketPath(ticket.slug)) + u'/' + ticketPath(ticket.slug));
    const bool isHere = isInside(folder.filePath(), project.path(kTicketsFolder));
    // An old worktree may still have a ticket that has been removed since.
    MUSTER_LET(elsewhere, isHere ? Documents() : readDocuments(Copies(project), ticket.slug));
    if (isHere ? folder.exists() || folder.isSymLink() : !elsewhere.isEmpty())
        return fail(Tr::tr("ticket exists: %1").arg(displayPath(folder.filePath())));

    Plan plan(project.root(), Tr::tr("New ticket %1").arg(ticket.slug));
    MUSTER_TRY(plan.create(ticketPath(ticket.slug, kSpecFile), specText(ticket)));
    for (const QString &name : ticket.large ? kLargeTicketFiles : QStringList())
        MUSTER_TRY(
            plan.create(ticketPath(ticket.slug, name), renderTemplate(u"records/"_s + name, {{"slug", ticket.slug}})));
    for (const auto &[path, name] : {std::pair(kLogFile, u"log"_s), {kFactsFile, u"facts"_s}}) {
        if (const QString file = project.rootHolding(path) + u'/' + path; QFileInfo::exists(file))
            plan.add({file, Change::Unchanged});
        else
            MUSTER_TRY(plan.start(path, readResource(u"templates/ticket/%1.md"_s.arg(name))));
    }
    if (plan.root() == resolvePath(QDir::homePath()))
        plan.addNotice(
            Tr::tr("This is your home folder. If you meant a project, undo this and start the ticket there."));
    const Result<std::optional<LogRow>> row = logRowOf(project, ticket.slug);
    if (!row)
        plan.addNotice(row.error().message);
    else if (*row)
        plan.addNotice(Tr::tr("%1:%2 already logs \"%3\", so this ticket counts as done until that row is changed.")
                           .arg(kLogFile, QString::number((*row)->line), ticket.slug));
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
