#include "core/tickets/reader.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/files/read.h"
#include "core/project/worktrees.h"
#include "core/tickets/flow/briefing.h"
#include "core/tickets/flow/ladder.h"

#include <QDir>

#include <filesystem>

namespace muster::tickets {
namespace {

struct StoredFile
{
    QString name;
    QString path;
    QString worktree;
    qint64 size = 0;
    qint64 modified = 0;
    Result<QByteArray> bytes; ///< Empty until read(), or else why it may not be read.

    void read()
    {
        if (bytes)
            bytes = readBytes(path);
    }
};

// Hidden entries aside. QDir would cost as much again as reading the files does.
QStringList namesIn(const QString &folder, bool (*isWanted)(const std::filesystem::directory_entry &))
{
    QStringList names;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const std::string &path = entry->path().native();
        const QString name = QString::fromUtf8(path.c_str() + path.rfind('/') + 1);
        if (!name.startsWith(u'.') && isWanted(*entry))
            names.append(name);
    }
    return names;
}

bool isSpec(const QString &name)
{
    return name.compare(kSpecFile, Qt::CaseInsensitive) == 0;
}

// By length within a kind, so that review.md comes before review-2.md, and that before review-10.md.
auto placeOf(const QString &name)
{
    const std::optional<ReportKind> kind = reportKindOf(name);
    return std::tuple(!isSpec(name), !kind, kind, name.size(), name);
}

// The spec and the reports, not yet read: the project's own, then each worktree's.
QList<StoredFile> storedFilesOf(const QString &root, const Ticket &ticket, const QStringList &worktrees)
{
    QList<StoredFile> files;
    for (const QString &worktree : QStringList{QString()} + (ticket.logRow ? QStringList() : worktrees)) {
        const QString &checkout = worktree.isEmpty() ? root : worktree;
        const QString folder = checkout + u'/' + ticket.folder();
        if (const Result<> inside = checkStaysInside(checkout, ticket.folder()); !inside) {
            if (worktree.isEmpty())
                return {{.name = kSpecFile, .path = folder + u'/' + kSpecFile, .bytes = fail(inside.error())}};
            continue;
        }
        for (const QString &name : markdownFilesIn(folder)) {
            if (!reportKindOf(name) && !(isSpec(name) && worktree.isEmpty()))
                continue;
            const QString path = folder + u'/' + name;
            const platform::FileStatus status = platform::statusOf(path);
            files.append({name, path, worktree, status.size, status.modified});
            if (const Result<> inside =
                    status.isLink ? checkStaysInside(checkout, ticket.folder() + u'/' + name) : Result<>();
                !inside)
                files.last().bytes = fail(inside.error());
        }
    }
    return files;
}

size_t stampOf(const QList<StoredFile> &files)
{
    size_t stamp = 0;
    for (const StoredFile &file : files)
        stamp = qHashMulti(stamp, file.path, file.size, file.modified);
    return stamp;
}

// Reports grow at the end, so a worktree's copy is news if it is longer. One that a builder began afresh is news if
// it is newer.
bool supersedes(const StoredFile &copy, const StoredFile &original)
{
    if (!copy.bytes || !original.bytes || original.bytes->startsWith(*copy.bytes))
        return false;
    return copy.bytes->startsWith(*original.bytes)
           || (reportKindOf(copy.name) == ReportKind::Build && copy.modified > original.modified);
}

// One of each name, in the order of the work.
QList<StoredFile> readLatest(const QList<StoredFile> &copies)
{
    QList<StoredFile> files;
    for (StoredFile copy : copies) {
        copy.read();
        const auto original = std::ranges::find(files, copy.name, &StoredFile::name);
        if (original == files.end())
            files.append(copy);
        else if (supersedes(copy, *original))
            *original = copy;
    }
    std::ranges::sort(files, {}, [](const StoredFile &file) { return placeOf(file.name); });
    return files;
}

Result<> parseInto(Ticket &ticket, const StoredFile &file)
{
    MUSTER_TRY(file.bytes);
    const QString text = decodeText(*file.bytes);
    // Pasted output may hold a stray NUL; a binary file is full of such things.
    if (text.contains(QChar::Null)
        && text.count(QChar::Null) + text.count(QChar::ReplacementCharacter) > text.size() / 10)
        return fail(Tr::tr("%1 is not text").arg(displayPath(file.path)));
    if (const std::optional<ReportKind> kind = reportKindOf(file.name)) {
        Result<Report> report = parseReport(*kind, text);
        if (!report)
            return failAt(displayPath(file.path), report.error());
        ticket.reports.append({file.name, file.path, file.worktree, std::move(*report)});
    } else {
        Result<Spec> spec = parseSpec(text);
        if (!spec)
            return failAt(displayPath(file.path), spec.error());
        ticket.spec = std::move(*spec);
        ticket.hasSpec = true;
    }
    takePackets(ticket, file.name, text);
    return {};
}

} // namespace

Result<Ticket> readTicket(const QString &root, const QString &slug, const Workflow &workflow)
{
    const bool isName = !slug.isEmpty() && !slug.contains(u'/') && !slug.startsWith(u'.');
    if (!isName || !QFileInfo(root + u'/' + kTicketsFolder + u'/' + slug).isDir()) {
        const QString close = nearest(slug, ticketSlugs(root));
        return fail(close.isEmpty()
                        ? Tr::tr("no ticket \"%1\" in %2; `muster tickets` lists them").arg(slug, kTicketsFolder)
                        : Tr::tr("no ticket \"%1\" in %2; did you mean \"%3\"?").arg(slug, kTicketsFolder, close),
                    Error::NotFound);
    }
    return readTicketFolder(root, slug, workflow, logRowOf(root, slug), linkedWorktrees(root));
}

Ticket readTicketFolder(const QString &root, const QString &slug, const Workflow &workflow,
                        const std::optional<LogRow> &logRow, const QStringList &worktrees)
{
    Ticket ticket{.slug = slug, .logRow = logRow};
    const QString folder = root + u'/' + ticket.folder();
    const QList<StoredFile> copies = storedFilesOf(root, ticket, worktrees);
    ticket.stamp = stampOf(copies);
    for (const StoredFile &copy : copies)
        ticket.sources.append(copy.path);
    if (copies.isEmpty() && !QFileInfo(folder).isReadable())
        ticket.problems.append(Tr::tr("cannot read the folder %1").arg(displayPath(folder)));

    for (const StoredFile &file : readLatest(copies)) {
        ticket.modified = std::max(ticket.modified, file.modified);
        if (const Result<> parsed = parseInto(ticket, file); !parsed) {
            ticket.problems.append(parsed.error().message);
            ticket.hasUnreadableReport = ticket.hasUnreadableReport || !isSpec(file.name);
        }
    }
    if (!ticket.hasSpec) {
        ticket.spec = *parseSpec(QString());
        if (ticket.problems.isEmpty())
            ticket.problems.append(Tr::tr("%1 has no %2.").arg(ticket.folder(), kSpecFile));
    }
    ticket.title = ticket.spec.title.isEmpty() ? slug : ticket.spec.title;
    deriveStage(ticket, workflow);
    return ticket;
}

bool hasChanged(const QString &root, const Ticket &ticket, const QStringList &worktrees)
{
    return stampOf(storedFilesOf(root, ticket, worktrees)) != ticket.stamp;
}

Result<Spec> readSpec(const QString &root, const QString &slug)
{
    Ticket ticket{.slug = slug};
    for (StoredFile file : storedFilesOf(root, ticket, {})) {
        if (isSpec(file.name)) {
            file.read();
            MUSTER_TRY(parseInto(ticket, file));
        }
    }
    return ticket.spec;
}

QStringList ticketSlugs(const QString &root)
{
    if (!checkStaysInside(root, kTicketsFolder))
        return {};
    QStringList slugs = namesIn(root + u'/' + kTicketsFolder, [](const std::filesystem::directory_entry &entry) {
        std::error_code dangling;
        return entry.is_directory(dangling);
    });
    slugs.sort();
    return slugs;
}

QStringList markdownFilesIn(const QString &folder)
{
    QStringList names = namesIn(folder, [](const std::filesystem::directory_entry &) { return true; });
    names.removeIf([](const QString &name) { return !name.endsWith(u".md", Qt::CaseInsensitive); });
    std::ranges::sort(names, {}, placeOf);
    return names;
}

QString slugOfPath(const QString &root, const QString &path)
{
    const QString folder = root + u'/' + kTicketsFolder + u'/';
    const QString slug = path.startsWith(folder) ? path.sliced(folder.size()).section(u'/', 0, 0) : QString();
    return !slug.isEmpty() && QFileInfo(folder + slug).isDir() ? slug : QString();
}

} // namespace muster::tickets
