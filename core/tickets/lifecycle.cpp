#include "core/tickets/lifecycle.h"

#include "core/base/parallel.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/markdown/words.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/create.h"
#include "core/tickets/evidence/renames.h"
#include "core/tickets/flow/problems.h"
#include "core/tickets/mentions.h"
#include "core/tickets/moving.h"
#include "core/tickets/reader.h"
#include "core/tickets/records/handoffs.h"
#include "core/tickets/spec/specedit.h"

#include <QDateTime>
#include <QFileInfo>

namespace muster::tickets {
namespace {

using TextEdit = std::function<QString(const QString &)>;

// In the copy that has all of the file, so that no second one is in the way of a merge.
Result<> editShared(Plan &plan, const Project &project, const QString &file, const TextEdit &edit)
{
    const Copies copies(project);
    MUSTER_LET(shared, copies.textOf(file));
    if (edit(shared) == shared)
        return {};
    MUSTER_LET(path, copies.pathToEdit(plan, file, [&](const QString &copy) { return copy == shared; }));
    MUSTER_LET(text, plan.read(path));
    return plan.write(path, edit(text.value_or(QString())));
}

QString withDependencyRenamed(const QString &text, const QString &from, const QString &to)
{
    const Result<markdown::Document> document = parseLeniently(text);
    QStringList lines = text.split(u'\n');
    for (const SpecSection &section : document ? parseSpec(*document).sections : QList<SpecSection>()) {
        for (const Item &item : section.part == Part::Routing ? section.items : QList<Item>()) {
            for (const RoutingField &field : routingFieldsOf(*document, item)) {
                for (int number = field.firstLine; Words(field.key).is({u"depends on"}) && number <= field.lastLine;
                     ++number) {
                    QString &line = lines[number - 1];
                    const qsizetype value = number == field.firstLine ? line.indexOf(field.key) + field.key.size() : 0;
                    line = line.first(value) + withSlugReplaced(line.sliced(value), from, to);
                }
            }
        }
    }
    return lines.join(u'\n').replace(u"](../%1/"_s.arg(from), u"](../%1/"_s.arg(to));
}

Result<> renameInDependents(Plan &plan, const Project &project, const QString &from, const QString &to)
{
    const QStringList places = ticketPlaces(project);
    const Copies copies(project, project.layout().ticketsFolder);
    const QStringList specs = mapInParallel(places, [&](const QString &place) {
        const QString file = project.layout().ticketPath(place, kSpecFile);
        const bool mentionsIt = place.section(u'/', -1) != from
                                && copies.textOf(file).value_or(QString()).contains(from, Qt::CaseInsensitive);
        return mentionsIt ? file : QString();
    });
    for (const QString &file : specs) {
        if (!file.isEmpty())
            MUSTER_TRY(editShared(plan, project, file,
                                  [&](const QString &text) { return withDependencyRenamed(text, from, to); }));
    }
    return {};
}

QString withHandoffsRenamed(const QString &text, const QString &from, const QString &to)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        if (const auto [label, value] = fieldOf(line); label.is({u"ticket"}))
            line.replace(value.data() - line.constData(), value.size(), withSlugReplaced(value.toString(), from, to));
    }
    return lines.join(u'\n');
}

LogRow rowSaying(const QString &event, const Ticket &ticket, const QString &reason, QDate today)
{
    return {0, today, ticket.slug, u"-"_s, u"-"_s, reason.trimmed().isEmpty() ? event : event + u": "_s + reason};
}

} // namespace

void noteUnknownDependencies(Plan &plan, const Project &project, const QStringList &slugs)
{
    for (const QString &slug : slugs) {
        if (isTicket(project, slug) || isArchived(project, slug) || logRowOf(project, slug).value_or(std::nullopt))
            continue;
        const QString close = nearest(slug, ticketSlugs(project));
        plan.addNotice(close.isEmpty()
                           ? Tr::tr("There is no ticket \"%1\" yet, so this one waits for it.").arg(slug)
                           : Tr::tr("There is no ticket \"%1\" yet, so this one waits for it. Did you mean \"%2\"?")
                                 .arg(slug, close));
    }
}

Result<Plan> planRouting(const Project &project, const Ticket &ticket, const QList<std::pair<QString, QString>> &fields)
{
    if (!ticket.hasSpec)
        return fail(ticket.problems.value(0));
    Plan plan(project.root(), Tr::tr("Change %1").arg(ticket.slug));
    MUSTER_TRY(editShared(plan, project, ticket.folder + u'/' + ticket.files.first().name, [&](QString text) {
        for (const auto &[key, value] : fields) {
            if (const Result<EditableSpec> spec = EditableSpec::parse(text))
                text = spec->withRouting(key, value);
        }
        return text;
    }));
    const auto listed = std::ranges::find(fields, kDependsKey, &std::pair<QString, QString>::first);
    if (listed == fields.end())
        return plan;
    noteUnknownDependencies(plan, project, slugsListedIn(listed->second));
    if (const QStringList needed = boardAround(ticket, project).dependenciesOf({.slug = ticket.slug});
        !needed.isEmpty())
        plan.addNotice(Tr::tr("Its item in %1 also says that it needs %2.").arg(kBacklogFile, someOf(needed)));
    return plan;
}

Result<Plan> planRename(const Project &project, const Ticket &ticket, const QString &slug)
{
    const QString &old = ticket.slug;
    const Layout &layout = project.layout();
    MUSTER_TRY(checkSlugIsFree(project, slug));
    MUSTER_LET(log, Copies(project).textOf(layout.logFile()));
    MUSTER_TRY(checkLogIsMerged(log));
    if (const QList<LogRow> rows = parseLog(log, slug); !rows.isEmpty() && slug.compare(old, Qt::CaseInsensitive) != 0)
        return fail(Tr::tr("%1:%2 has a row for an earlier \"%3\": choose another slug")
                        .arg(layout.logFile(), QString::number(rows[0].line), slug));

    Plan plan(project.root(), Tr::tr("Rename %1 to %2").arg(old, slug));
    const QString place = ticket.isArchived ? inArchive(slug) : slug;
    MUSTER_TRY(planTicketMove(plan, project, ticket.isArchived ? inArchive(old) : old, place));
    if (ticket.hasSpec && ticket.spec.title == old) {
        const QString path = layout.ticketPath(place, ticket.files.first().name);
        MUSTER_LET(text, plan.read(path));
        MUSTER_LET(spec, EditableSpec::parse(text.value_or(QString())));
        MUSTER_TRY(plan.write(path, spec.withTitle(slug)));
    }
    MUSTER_LET(checks, plan.read(layout.ticketPath(place, kChecksFile)));
    MUSTER_TRY(plan.write(layout.ticketPath(place, kChecksFile),
                          withRename(checks.value_or(QString()), {old, QDateTime::currentMSecsSinceEpoch()})));
    MUSTER_TRY(
        editShared(plan, project, layout.logFile(), [&](const QString &text) { return withLogSlug(text, old, slug); }));
    MUSTER_TRY(editShared(plan, project, records::kHandoffLog,
                          [&](const QString &text) { return withHandoffsRenamed(text, old, slug); }));
    MUSTER_TRY(renameInBacklog(plan, project, old, slug));
    MUSTER_TRY(renameInDependents(plan, project, old, slug));
    return plan;
}

Result<Plan> planDrop(const Project &project, const Ticket &ticket, const QString &reason, QDate today)
{
    if (ticket.logRow)
        return fail(ticket.stage == Stage::Dropped
                        ? Tr::tr("%1 is dropped already.").arg(ticket.slug)
                        : Tr::tr("%1 is done. To drop it, reopen it first.").arg(ticket.slug),
                    Error::Refused);
    Plan plan(project.root(), Tr::tr("Drop %1").arg(ticket.slug));
    MUSTER_TRY(planLogRow(plan, project, rowSaying(u"dropped"_s, ticket, reason, today)));
    MUSTER_LET(workflow, Workflow::load(project));
    const Board board = readBoard(project, workflow, Reading::OpenTickets);
    QStringList dependents;
    for (const Ticket &other : board.tickets) {
        if (board.dependenciesOf(other).contains(ticket.slug.toLower()))
            dependents.append(other.slug);
    }
    if (!dependents.isEmpty())
        plan.addNotice(
            Tr::tr("These depend on it, and wait until you take it out of their specs: %1.").arg(someOf(dependents)));
    if (ticket.lastStep(ReportKind::Build) || ticket.lastStep(ReportKind::Tests))
        plan.addNotice(Tr::tr("The code and tests that were written for it stay as they are."));
    return plan;
}

Result<Plan> planReopen(const Project &project, const Ticket &ticket, const QString &reason, QDate today)
{
    if (!ticket.logRow)
        return fail(Tr::tr("%1 is open already.").arg(ticket.slug), Error::Refused);
    Plan plan(project.root(), Tr::tr("Reopen %1").arg(ticket.slug));
    if (ticket.isArchived)
        MUSTER_TRY(planTicketMove(plan, project, inArchive(ticket.slug), ticket.slug));
    MUSTER_TRY(planLogRow(plan, project, rowSaying(u"reopened"_s, ticket, reason, today)));
    MUSTER_TRY(tickItemsOf(plan, project, ticket.slug, false));
    return plan;
}

Result<QStringList> closedSlugs(const Project &project, QDate before)
{
    MUSTER_LET(text, Copies(project).textOf(project.layout().logFile()));
    MUSTER_TRY(checkLogIsMerged(text));
    const QList<LogRow> log = parseLog(text);
    const QHash<QString, const LogRow *> rows = closingRows(log);
    QStringList slugs = ticketSlugs(project);
    slugs.removeIf([&](const QString &slug) {
        const LogRow *row = rows.value(slug.toLower());
        return !row || (before.isValid() && row->date >= before)
               || !QFileInfo::exists(project.path(project.layout().ticketPath(slug)));
    });
    return slugs;
}

Result<Plan> planArchive(const Project &project, const QStringList &slugs)
{
    if (isTicket(project, kArchiveName))
        return fail(Tr::tr("A ticket is called \"%1\". Rename it first.").arg(kArchiveName), Error::Refused);
    MUSTER_LET(closed, closedSlugs(project));
    Plan plan(project.root(), slugs.size() == 1 ? Tr::tr("Archive %1").arg(slugs[0])
                                                : Tr::tr("Archive %n ticket(s)", nullptr, int(slugs.size())));
    for (const QString &slug : slugs) {
        if (!std::ranges::binary_search(closed, slug))
            return fail(isArchived(project, slug) ? Tr::tr("%1 is archived already.").arg(slug)
                                                  : Tr::tr("%1 is open. Close or drop it first.").arg(slug),
                        Error::Refused);
        MUSTER_TRY(planTicketMove(plan, project, slug, inArchive(slug)));
    }
    return plan;
}

} // namespace muster::tickets
