#include "core/tickets/create.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/team/catalog/template.h"
#include "core/tickets/lifecycle.h"
#include "core/tickets/reader.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace muster::tickets {
namespace {

constexpr qsizetype kSlugFromTitle = 48;

QString quotationOf(QString text)
{
    static const QRegularExpression lineEnd(u"\r\n?"_s);
    text = text.replace(lineEnd, u"\n"_s).remove(QChar::Null).trimmed();
    // What nests too deeply to be read as Markdown is shown as it is.
    const bool isReadable = markdown::Document::parse(u"> "_s + QString(text).replace(u'\n', u"\n> "_s)).has_value();
    QStringList quoted;
    for (const QString &line : (isReadable ? text : markdown::codeBlock(text)).split(u'\n'))
        quoted.append(line.isEmpty() ? u">"_s : u"> "_s + line);
    return text.isEmpty() ? text : quoted.join(u'\n');
}

QString specText(const NewTicket &ticket)
{
    QStringList criteria;
    for (const QString &criterion : ticket.criteria)
        criteria.append(u"- [ ] "_s + markdown::inlineText(criterion));
    const Routing &routing = ticket.routing;
    QStringList lines;
    for (const auto &[key, value] :
         {std::pair(kPriorityKey, routing.priority == Priority::Normal ? QString() : nameOf(routing.priority)),
          {kDependsKey, routing.dependsOn.join(u", "_s)},
          {kLabelsKey, labelsText(routing.labels)},
          {kSourceKey, routing.source}}) {
        if (!value.isEmpty())
            lines.append(u"- %1: %2"_s.arg(key, markdown::inlineText(value)));
    }
    return renderTemplate(u"ticket/spec.md"_s,
                          {{"title", markdown::literalText(ticket.title.isEmpty() ? ticket.slug : ticket.title)},
                           {"request", quotationOf(ticket.request)},
                           {"criteria", criteria.join(u'\n')},
                           {"routing", lines.join(u'\n')}});
}

} // namespace

Result<> validateSlug(const QString &slug)
{
    static const QRegularExpression spelling(uR"(\A[a-z0-9][a-z0-9-]{1,60}\z)"_s);
    if (slug == kArchiveName)
        return fail(Tr::tr("\"%1\" is the name of the archive: choose another slug").arg(slug));
    if (spelling.match(slug).hasMatch())
        return {};
    const QString message =
        Tr::tr("\"%1\" cannot be a slug: use 2 to 61 lowercase letters, digits and hyphens").arg(slug.left(80));
    const QString suggested = slugify(slug);
    return fail(spelling.match(suggested).hasMatch() ? Tr::tr("%1, such as \"%2\"").arg(message, suggested) : message);
}

SlugPool::SlugPool(const Project &project)
    : m_taken{kArchiveName}
{
    for (const QString &name : ticketSlugs(project) + archivedSlugs(project))
        m_taken.insert(name.toLower());
    // A log that cannot be read is reported when the ticket is made.
    for (const LogRow &row : parseLog(Copies(project).textOf(project.layout().logFile()).value_or(QString())))
        m_taken.insert(row.slug.toLower());
}

QString SlugPool::take(const QString &title)
{
    QString stem = slugify(title, kSlugFromTitle);
    if (stem.size() < 2)
        stem = stem.isEmpty() ? u"ticket"_s : u"ticket-"_s + stem;
    QString slug = stem;
    for (int n = 2; m_taken.contains(slug); ++n)
        slug = u"%1-%2"_s.arg(stem, QString::number(n));
    m_taken.insert(slug);
    return slug;
}

Result<> checkSlugIsFree(const Project &project, const QString &slug)
{
    MUSTER_TRY(validateSlug(slug));
    MUSTER_TRY(checkStaysInside(project.root(), project.layout().ticketsFolder));
    for (const QString &place : {slug, inArchive(slug)}) {
        const QString path = project.layout().ticketPath(place);
        const QFileInfo folder(project.rootHolding(path) + u'/' + path);
        const bool isHere = isInside(folder.filePath(), project.path(project.layout().ticketsFolder));
        // An old worktree may still have a ticket that has been removed since.
        MUSTER_LET(elsewhere, isHere ? Documents() : readDocuments(Copies(project), place));
        if (isHere ? folder.exists() || folder.isSymLink() : !elsewhere.isEmpty())
            return fail(Tr::tr("ticket exists: %1").arg(displayPath(folder.filePath())));
    }
    return {};
}

Result<> addNewTicket(Plan &plan, const Project &project, const NewTicket &ticket)
{
    const Layout &layout = project.layout();
    MUSTER_TRY(checkSlugIsFree(project, ticket.slug));
    const bool isFirst = !plan.writesAnything();
    MUSTER_TRY(plan.create(layout.ticketPath(ticket.slug, kSpecFile), specText(ticket)));
    for (const QString &name : ticket.large ? kLargeTicketFiles : QStringList())
        MUSTER_TRY(plan.create(layout.ticketPath(ticket.slug, name),
                               renderTemplate(u"records/"_s + name, {{"slug", ticket.slug}})));
    if (!isFirst)
        return {};
    for (const auto &[path, name] : {std::pair(layout.logFile(), u"log"_s), {layout.factsFile(), u"facts"_s}}) {
        if (const QString file = project.rootHolding(path) + u'/' + path; QFileInfo::exists(file))
            plan.add({file, Change::Unchanged});
        else
            MUSTER_TRY(plan.start(path, readResource(u"templates/ticket/%1.md"_s.arg(name))));
    }
    return {};
}

Result<Plan> planNewTicket(const Project &project, const NewTicket &ticket)
{
    Plan plan(project.root(), Tr::tr("New ticket %1").arg(ticket.slug));
    MUSTER_TRY(addNewTicket(plan, project, ticket));
    noteUnknownDependencies(plan, project, ticket.routing.dependsOn);
    if (plan.root() == resolvePath(QDir::homePath()))
        plan.addNotice(
            Tr::tr("This is your home folder. If you meant a project, undo this and start the ticket there."));
    const Result<std::optional<LogRow>> row = logRowOf(project, ticket.slug);
    if (!row)
        plan.addNotice(row.error().message);
    else if (*row)
        plan.addNotice(Tr::tr("%1:%2 already logs \"%3\", so this ticket counts as closed until you reopen it.")
                           .arg(project.layout().logFile(), QString::number((*row)->line), ticket.slug));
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
