#include "core/tickets/parsecache.h"

#include "core/base/packing.h"
#include "core/files/paths.h"
#include "core/files/platform.h"

#include <QDateTime>
#include <QSaveFile>

namespace muster::records {

MUSTER_FIELDS(Field, name, text, line, lastLine)
MUSTER_FIELDS(Packet, kind, line, from, to, trigger, fields, missing)

} // namespace muster::records

namespace muster::tickets {

MUSTER_FIELDS(Item, kind, text, firstLine, lastLine, placeholder)
MUSTER_FIELDS(SpecSection, part, headingLine, firstLine, lastLine, items)
MUSTER_FIELDS(Routing, level, role, attempts, chore, priority, dependsOn, labels, source)
MUSTER_FIELDS(Remark, line, message)
MUSTER_FIELDS(Spec, title, sections, files, routing, missing, problems)
MUSTER_FIELDS(Aside, isQuestion, line, text)
MUSTER_FIELDS(Round, line, lastLine, author, level, verdict, cause, summary, attempts, build, noteLine, doubt, asides)
MUSTER_FIELDS(Report, kind, rounds)
MUSTER_FIELDS(ReportFile, name, report)
MUSTER_FIELDS(FileChange, path, before, after, isOutside)
MUSTER_FIELDS(TestOutcome, command, exitCode, timedOut, failsWithoutChange)
MUSTER_FIELDS(Check, event, role, model, turn, report, round, line, time, builds, worktree, base, spec, files,
              uncommitted, changes, unclaimed, tests)

namespace {

constexpr qsizetype kFewestNewEntries = 20;
// A file that is written again within one tick of the disk's clock keeps its time. Some disks tick in seconds.
constexpr qint64 kFineTick = 50;
constexpr qint64 kCoarseTick = 2000;

struct FolderStamp
{
    size_t hash = 0;
    qint64 modified = 0;
    qint64 settled = 0; ///< From when on any further change is sure to show.
};

FolderStamp stampOfFolder(const QString &folder, const QList<TicketFile> &files)
{
    FolderStamp stamp;
    const auto add = [&stamp](const QString &path) {
        const platform::FileStatus status = platform::statusOf(path);
        stamp.hash = qHashMulti(stamp.hash, status.size, status.modified, status.changed, status.isLink);
        stamp.settled =
            status.isLink
                ? std::numeric_limits<qint64>::max()
                : std::max(stamp.settled, status.changed + (status.changed % 1000 == 0 ? kCoarseTick : kFineTick));
        return status.modified;
    };
    add(folder);
    for (const TicketFile &file : files)
        stamp.modified = std::max(stamp.modified, add(file.paths[0]));
    return stamp;
}

void passContents(auto &archive, Ticket &ticket)
{
    packing::pass(archive, ticket.spec);
    packing::pass(archive, ticket.reports);
    packing::pass(archive, ticket.packets);
    packing::pass(archive, ticket.checks);
}

// Another build may read the same files differently.
size_t stampOfBuild()
{
    const auto timeOf = [](const QString &name) { return platform::statusOf(siblingProgram(name)).changed; };
    return qHashMulti(0, QByteArrayView(MUSTER_VERSION), timeOf(u"muster"_s), timeOf(u"muster-gui"_s));
}

} // namespace

ParseCache::ParseCache(const Project &project)
    : m_root(project.root())
    , m_started(QDateTime::currentMSecsSinceEpoch())
{
    // Where there is no state folder, as in a sandbox, every ticket is read.
    if (const Result<QString> folder = projectStateDir(m_root, u"tickets"_s))
        m_file.setFileName(*folder + u"/parsed"_s);
    const uchar *mapped = m_file.exists() && m_file.open(QFile::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    packing::Reader reader{QByteArrayView(mapped, mapped ? m_file.size() : 0)};
    size_t build = 0;
    QList<std::pair<QString, qsizetype>> index;
    packing::pass(reader, build);
    if (build == stampOfBuild())
        packing::pass(reader, index);
    m_stored.reserve(index.size());
    for (const auto &[folder, size] : std::as_const(index)) {
        if (size < 0 || size > reader.rest.size())
            break;
        m_stored.insert(folder, reader.rest.first(size));
        reader.rest = reader.rest.sliced(size);
    }
}

bool ParseCache::restore(Ticket &ticket) const
{
    packing::Reader reader{m_stored.value(ticket.folder)};
    size_t checksum = 0;
    packing::pass(reader, checksum);
    if (reader.rest.isEmpty() || checksum != qHash(reader.rest))
        return false;
    size_t hash = 0;
    QStringList names;
    packing::pass(reader, hash);
    packing::pass(reader, names);
    const QString folder = m_root + u'/' + ticket.folder;
    QList<TicketFile> files;
    files.reserve(names.size());
    for (const QString &name : std::as_const(names))
        files.append({name, {folder + u'/' + name}});
    const FolderStamp stamp = stampOfFolder(folder, files);
    if (stamp.hash != hash)
        return false;
    ticket.files = std::move(files);
    ticket.modified = stamp.modified;
    ticket.hasSpec = true;
    passContents(reader, ticket);
    return true;
}

void ParseCache::keep(const Ticket &ticket)
{
    // A problem's words depend on the language, and on where the command was given.
    if (!ticket.hasSpec || !ticket.problems.isEmpty() || !ticket.spec.problems.isEmpty())
        return;
    FolderStamp stamp = stampOfFolder(m_root + u'/' + ticket.folder, ticket.files);
    if (stamp.settled > m_started)
        return;
    QStringList names;
    std::ranges::transform(ticket.files, std::back_inserter(names), &TicketFile::name);
    Ticket copy = ticket;
    packing::Writer contents;
    packing::pass(contents, stamp.hash);
    packing::pass(contents, names);
    passContents(contents, copy);
    packing::Writer entry;
    size_t checksum = qHash(QByteArrayView(contents.packed));
    packing::pass(entry, checksum);
    const std::scoped_lock lock(m_mutex);
    m_kept.insert(ticket.folder, entry.packed + contents.packed);
}

void ParseCache::save() const
{
    QSaveFile file(m_file.fileName());
    if (m_kept.size() < kFewestNewEntries || m_file.fileName().isEmpty() || !file.open(QFile::WriteOnly))
        return;
    QHash<QString, QByteArrayView> entries = m_stored;
    entries.removeIf([this](const auto &entry) {
        return !m_kept.contains(entry.key()) && platform::statusOf(m_root + u'/' + entry.key()).changed == 0;
    });
    for (const auto &[folder, entry] : m_kept.asKeyValueRange())
        entries.insert(folder, entry);
    size_t build = stampOfBuild();
    QList<std::pair<QString, qsizetype>> index;
    for (const auto &[folder, entry] : entries.asKeyValueRange())
        index.append({folder, entry.size()});
    packing::Writer head;
    packing::pass(head, build);
    packing::pass(head, index);
    file.write(head.packed);
    for (const QByteArrayView entry : std::as_const(entries))
        file.write(entry.data(), entry.size());
    // One that cannot be written only costs time.
    file.commit();
}

} // namespace muster::tickets
