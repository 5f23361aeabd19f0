#include "core/project/transaction.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/files/save.h"

#include <QDir>

#include <ranges>

namespace muster {
namespace {

constexpr std::chrono::seconds kLockPatience(30);

// One for all projects, since plans for different ones can share the user's Claude folder.
QString journalInState()
{
    return stateDir() + u"/pending.cbor"_s;
}

QString journalInProject(const Project &project)
{
    return project.path(u".muster-pending"_s);
}

// A journal in the project may have come with a clone or from an agent, so it has power over documents alone.
bool isDocument(const Project &project, const QString &path)
{
    const QString inProject = project.relativePath(path);
    const bool isMarkdown = inProject.endsWith(u".md") && !(u'/' + inProject).contains(u"/.");
    const bool isNote = !project.commonDir().isEmpty() && isInside(path, notesFolderOf(project.own()));
    return (isMarkdown || isNote) && resolvePath(path) == path;
}

Result<> writeFile(const QString &path, const Contents &expected, const Contents &next, QFile::Permissions ifNew)
{
    MUSTER_TRY(replaceFile(path, expected, next));
    // A disk that refuses keeps no permissions, so none are lost.
    if (!expected && ifNew)
        QFile::setPermissions(path, ifNew);
    return {};
}

// A file that holds anything but what the plan wrote was never reached, or is somebody's newer work.
Result<> rollBack(const Journal &journal, const QString &file)
{
    for (const Reversal &write : std::views::reverse(journal.writes)) {
        removeLeftovers(write.path, journal.processId);
        if (const Result<Contents> current = readIfExists(write.path); current && write.isAsAfter(*current))
            MUSTER_TRY(writeFile(write.path, *current, *write.appliedTo(*current), write.permissions));
    }
    removeEmptyFolders(journal.newFolders);
    QFile::remove(file);
    return {};
}

Result<> rollBackPending(const Project &project, const QString &file)
{
    if (!QFileInfo::exists(file))
        return {};
    MUSTER_LET(journal, loadJournal(file));
    if (file != journalInState()) {
        journal.writes.removeIf([&](const Reversal &write) { return !isDocument(project, write.path); });
        journal.newFolders.removeIf([&](const QString &folder) { return !isDocument(project, folder + u"/any.md"_s); });
    }
    // Claims the journal, so that what this process leaves if it is killed in turn is also found.
    for (const Reversal &write : journal.writes)
        removeLeftovers(write.path, journal.processId);
    journal.processId = QCoreApplication::applicationPid();
    MUSTER_TRY(saveJournal(file, journal));
    return rollBack(journal, file);
}

Result<Journal> journalFor(const QString &title, const QList<Change> &changes)
{
    Journal journal{.title = title, .processId = QCoreApplication::applicationPid()};
    for (const Change &change : changes) {
        MUSTER_TRY(checkReplaceable(change.path, change.before));
        journal.writes.append(Reversal::of(change));
        if (!change.after)
            journal.writes.last().permissions = QFile::permissions(change.path);
        for (QFileInfo folder(QFileInfo(change.path).path()); !folder.exists(); folder = QFileInfo(folder.path()))
            journal.newFolders.append(folder.filePath());
    }
    journal.newFolders.removeDuplicates();
    journal.newFolders.sort();
    return journal;
}

Result<> writeAll(const Journal &journal, const QList<Change> &changes)
{
    for (const QString &folder : journal.newFolders) {
        if (!QDir().mkpath(folder))
            return fail(Tr::tr("cannot create the folder %1: %2").arg(displayPath(folder), qt_error_string()),
                        Error::System);
    }
    for (const Change &change : changes)
        MUSTER_TRY(writeFile(change.path, change.before, change.after, change.permissions));
    return {};
}

} // namespace

Result<> Transaction::run(const Project &project, const std::function<Result<>(const Transaction &)> &work)
{
    const bool hasState = createStateFolder(stateDir()) && QFileInfo(stateDir()).isWritable();
    const platform::FolderLock projectLock(project.commonDir().isEmpty() ? project.root() : project.commonDir());
    const platform::FolderLock stateLock(stateDir());
    if (!projectLock.acquire(kLockPatience) || (hasState && !stateLock.acquire(kLockPatience)))
        return fail(Tr::tr("another Muster is still writing; try again when it has finished"), Error::System);
    if (hasState)
        MUSTER_TRY(rollBackPending(project, journalInState()));
    MUSTER_TRY(rollBackPending(project, journalInProject(project)));
    return work(Transaction(project, hasState));
}

bool Transaction::isPending(const Project &project)
{
    return QFileInfo::exists(journalInState()) || QFileInfo::exists(journalInProject(project));
}

Result<> Transaction::write(const Plan &plan, const QString &keepAs) const
{
    QList<Change> changes = plan.changes() + plan.bookkeeping();
    changes.removeIf([](const Change &change) { return !change.writes(); });
    if (!m_hasState
        && !std::ranges::all_of(changes, [this](const Change &change) { return isDocument(m_project, change.path); }))
        return fail(noStateFolder());

    const QString file = m_hasState ? journalInState() : journalInProject(m_project);
    MUSTER_LET(journal, journalFor(plan.title(), changes));
    MUSTER_TRY(saveJournal(file, journal));
    Result<> written = writeAll(journal, changes);
    // Until the journal has gone, the next run rolls the writes back.
    if (written && !(keepAs.isEmpty() ? QFile::remove(file) : QDir().rename(file, keepAs)))
        written = fail(Tr::tr("cannot write in %1; is the disk full?").arg(QFileInfo(file).path()), Error::System);
    if (!written)
        MUSTER_TRY(rollBack(journal, file));
    else
        removeEmptyFolders(plan.emptiedFolders());
    return written;
}

void removeEmptyFolders(const QStringList &parentsFirst)
{
    for (const QString &folder : std::views::reverse(parentsFirst))
        QDir().rmdir(folder);
}

} // namespace muster
