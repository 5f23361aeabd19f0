#include "core/tickets/reader.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/merge.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/markdown/prose.h"
#include "core/tickets/flow/briefing.h"
#include "core/tickets/flow/history.h"
#include "core/tickets/flow/ladder.h"
#include "core/tickets/parsecache.h"

#include <QDir>
#include <QFileInfo>

namespace muster::tickets {
namespace {

bool isSpec(const QString &name)
{
    return name.compare(kSpecFile, Qt::CaseInsensitive) == 0;
}

bool isFolderName(const QString &slug)
{
    return !slug.isEmpty() && !slug.contains(u'/') && !slug.startsWith(u'.');
}

bool hasFolder(const Project &project, const QString &slug)
{
    return std::ranges::any_of(project.checkouts(), [&](const Checkout &checkout) {
        return QFileInfo(checkout.path(project.layout().ticketPath(slug))).isDir();
    });
}

// With a spec of its own, that folder is a ticket.
bool hasArchive(const Project &project)
{
    return !QFileInfo::exists(project.home().path(project.layout().ticketPath(kArchiveName, kSpecFile)));
}

// Such as "security-review.md". It is no report, but a FAIL in it must not go unseen.
bool isMisnamedReview(const QString &name)
{
    return name.contains(u"review", Qt::CaseInsensitive) && name.endsWith(u".md") && !reportKindOf(name);
}

// By length within a kind, so that review.md comes before review-2.md, and that before review-10.md.
auto placeOf(const QString &name)
{
    const std::optional<ReportKind> kind = reportKindOf(name);
    return std::tuple(!isSpec(name), !kind, kind, name.size(), name);
}

Result<Documents> readInOrder(const Copies &copies, const QString &slug, bool (*isWanted)(const QString &))
{
    MUSTER_LET(files, copies.readFolder(copies.project().layout().ticketPath(slug), isWanted));
    Documents documents(files.keyValueBegin(), files.keyValueEnd());
    std::ranges::sort(documents, {}, [](const auto &document) { return placeOf(document.first); });
    return documents;
}

TicketFile whereabouts(const Project &project, const QString &folder, const QString &name, const SharedFile &shared)
{
    TicketFile file{
        .name = name, .isWhole = shared.isWhole, .isHere = shared.isWhole && shared.holders[0] == project.own()};
    for (const Checkout &holder : shared.holders) {
        file.paths.append(holder.path(folder + u'/' + name));
        if (holder.isLinked && holder != project.own())
            file.worktree = holder.root;
    }
    return file;
}

Result<> parseInto(Ticket &ticket, const QString &name, const QString &text, const QString &path)
{
    // Pasted output may hold a stray NUL; a binary file is full of such things.
    if (text.contains(QChar::Null)
        && text.count(QChar::Null) + text.count(QChar::ReplacementCharacter) > text.size() / 10)
        return fail(Tr::tr("%1 is not text").arg(displayPath(path)));
    if (name == kChecksFile) {
        MUSTER_LET(checks, parseChecks(text));
        ticket.checks = std::move(checks);
        return {};
    }
    if (isMisnamedReview(name)) {
        const Result<Report> report = parseReport(ReportKind::Review, text);
        if (report && !report->rounds.isEmpty() && report->rounds.last().verdict > Verdict::Unknown)
            return fail(
                Tr::tr("%1 fails the work, but is not named as a review is. Rename it to review-<role>.md.").arg(name));
        return {};
    }
    if (const std::optional<ReportKind> kind = reportKindOf(name)) {
        Result<Report> report = parseReport(*kind, text);
        if (!report)
            return failAt(displayPath(path), report.error());
        ticket.reports.append({name, std::move(*report)});
    } else {
        Result<Spec> spec = parseSpec(text);
        if (!spec)
            return failAt(displayPath(path), spec.error());
        ticket.spec = std::move(*spec);
        ticket.hasSpec = true;
        if (const int line = markdown::conflictLineIn(text); line > 0) {
            ticket.hasUnreadableReport = true;
            return fail(Tr::tr("%1:%2: git has left a conflict here.").arg(name, QString::number(line)));
        }
    }
    takePackets(ticket, name, text);
    return {};
}

Result<> takeIn(Ticket &ticket, const Project &project, const QString &name, const Result<SharedFile> &shared)
{
    MUSTER_TRY(shared);
    ticket.files.append(whereabouts(project, ticket.folder, name, *shared));
    ticket.modified = std::max(ticket.modified, shared->modified);
    MUSTER_TRY(parseInto(ticket, name, shared->text, ticket.files.last().paths[0]));
    if (const qsizetype overlap = findOverlap(shared->text); overlap >= 0)
        return fail(Tr::tr("%1:%2: two checkouts changed these lines differently, and both versions stand. Keep one, "
                           "in the window or by making the copies agree: %3")
                        .arg(name, QString::number(QStringView(shared->text).first(overlap).count(u'\n') + 1),
                             ticket.files.last().paths.join(u", "_s)));
    return {};
}

void readFilesInto(Ticket &ticket, const Copies &copies, const QString &slug)
{
    const Result<Documents> documents = readInOrder(copies, slug, [](const QString &name) {
        return isSpec(name) || reportKindOf(name) || name == kChecksFile || isMisnamedReview(name);
    });
    if (!documents) {
        ticket.problems.append(documents.error().message);
    } else if (documents->isEmpty()) {
        const QFileInfo folder(copies.project().home().path(ticket.folder));
        if (folder.exists() && !folder.isReadable())
            ticket.problems.append(Tr::tr("cannot read the folder %1").arg(displayPath(folder.filePath())));
    }
    for (const auto &[name, shared] : documents ? *documents : Documents()) {
        if (const Result<> taken = takeIn(ticket, copies.project(), name, shared); !taken) {
            ticket.problems.append(taken.error().message);
            ticket.hasUnreadableReport = ticket.hasUnreadableReport || !isSpec(name);
        }
    }
}

} // namespace

Result<Ticket> readTicket(const Project &project, const QString &slug, const Workflow &workflow)
{
    for (const QString &place : {slug, inArchive(slug)}) {
        if (place == slug ? !isTicket(project, slug) : !isArchived(project, slug))
            continue;
        const Result<std::optional<LogRow>> row = logRowOf(project, slug);
        if (std::optional<Ticket> ticket = readTicketFolder(Copies(project, project.layout().ticketPath(place)), place,
                                                            workflow, row ? *row : std::nullopt)) {
            if (!row)
                ticket->problems.append(row.error().message);
            return std::move(*ticket);
        }
    }
    QStringList others = ticketSlugs(project);
    others.removeOne(slug);
    const QString close = nearest(slug, others);
    return fail(
        close.isEmpty()
            ? Tr::tr("no ticket \"%1\" in %2; `muster tickets` lists them").arg(slug, project.layout().ticketsFolder)
            : Tr::tr("no ticket \"%1\" in %2; did you mean \"%3\"?").arg(slug, project.layout().ticketsFolder, close),
        Error::NotFound);
}

Result<Ticket> readTicket(const Project &project, const QString &slug)
{
    MUSTER_LET(workflow, Workflow::load(project));
    return readTicket(project, slug, workflow);
}

Ticket readHistory(const Copies &copies, const QString &slug, const Workflow &workflow, ParseCache *cache)
{
    Ticket ticket{.slug = slug.sliced(slug.indexOf(u'/') + 1),
                  .folder = copies.project().layout().ticketPath(slug),
                  .isArchived = slug.contains(u'/')};
    if (!cache || !cache->restore(ticket)) {
        readFilesInto(ticket, copies, slug);
        if (cache)
            cache->keep(ticket);
    }
    if (!ticket.hasSpec) {
        ticket.spec = *parseSpec(QString());
        if (ticket.problems.isEmpty())
            ticket.problems.append(Tr::tr("%1 has no %2.").arg(ticket.folder, kSpecFile));
    }
    ticket.title = ticket.spec.title.isEmpty() ? ticket.slug : ticket.spec.title;
    ticket.routing = suggestLevel(ticket.spec, workflow);
    ticket.steps = stepsOf(ticket, workflow);
    return ticket;
}

std::optional<Ticket> readTicketFolder(const Copies &copies, const QString &slug, const Workflow &workflow,
                                       const std::optional<LogRow> &logRow, ParseCache *cache)
{
    Ticket ticket = readHistory(copies, slug, workflow, cache);
    if (ticket.files.isEmpty() && !ticket.hasUnreadableReport
        && !QFileInfo::exists(copies.project().home().path(ticket.folder)))
        return std::nullopt;
    // One that was put into the archive by hand is closed though the log may not say so.
    ticket.logRow = !logRow && ticket.isArchived ? LogRow{.slug = ticket.slug} : logRow;
    if (!ticket.logRow)
        ticket.created = std::min(
            ticket.modified, platform::birthOf(copies.project().rootHolding(ticket.folder) + u'/' + ticket.folder));
    deriveStage(ticket, workflow, copies.project());
    return ticket;
}

Result<Spec> readSpec(const Project &project, const QString &slug)
{
    Ticket ticket{.slug = slug};
    MUSTER_LET(documents, readInOrder(Copies(project), slug, isSpec));
    for (const auto &[name, shared] : documents) {
        MUSTER_TRY(shared);
        MUSTER_TRY(
            parseInto(ticket, name, shared->text, shared->holders[0].path(project.layout().ticketPath(slug, name))));
    }
    return ticket.spec;
}

bool isTicket(const Project &project, const QString &slug)
{
    return isFolderName(slug) && hasFolder(project, slug) && (slug != kArchiveName || !hasArchive(project));
}

QStringList ticketSlugs(const Project &project)
{
    QStringList slugs = Copies(project).foldersIn(project.layout().ticketsFolder);
    if (slugs.contains(kArchiveName) && hasArchive(project))
        slugs.removeOne(kArchiveName);
    return slugs;
}

QStringList slugsWithSpecIn(const QString &root, const Layout &layout)
{
    QStringList slugs = QDir(root + u'/' + layout.ticketsFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    slugs.removeIf(
        [&](const QString &slug) { return !QFileInfo::exists(root + u'/' + layout.ticketPath(slug, kSpecFile)); });
    return slugs;
}

bool isArchived(const Project &project, const QString &slug)
{
    return isFolderName(slug) && hasFolder(project, inArchive(slug)) && hasArchive(project);
}

QStringList archivedSlugs(const Project &project)
{
    return hasArchive(project) ? Copies(project).foldersIn(project.layout().ticketPath(kArchiveName)) : QStringList();
}

QStringList ticketPlaces(const Project &project)
{
    QStringList places = ticketSlugs(project);
    std::ranges::transform(archivedSlugs(project), std::back_inserter(places), inArchive);
    return places;
}

QString slugOfPath(const Project &project, const QString &path)
{
    const QString slug = project.layout().ticketPartsOf(project.relativePath(path)).value(0);
    return isTicket(project, slug) ? slug : QString();
}

Result<Documents> readDocuments(const Copies &copies, const QString &slug)
{
    return readInOrder(copies, slug, [](const QString &name) {
        return name.endsWith(u".md", Qt::CaseInsensitive) || name.endsWith(u".markdown", Qt::CaseInsensitive);
    });
}

} // namespace muster::tickets
