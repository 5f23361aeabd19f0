#include "core/project/apply.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/save.h"
#include "core/project/journal.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>

#include <ranges>

namespace muster {
namespace {

constexpr qsizetype kUndoSteps = 100;
constexpr int kPlanAttempts = 20;
constexpr int kLockTryMs = 20;
constexpr int kLockTimeoutMs = 30'000;

QString pendingJournalPath()
{
    return stateDir() + u"/pending.cbor"_s;
}

// Oldest first.
QStringList undoSteps(const QDir &history)
{
    return history.entryList({u"*.cbor"_s}, QDir::Files, QDir::Name);
}

// One lock for all projects, since plans for different ones can share the user's Claude folder.
Result<std::unique_ptr<QLockFile>> lockWrites()
{
    MUSTER_TRY(createStateFolder(stateDir()));
    auto lock = std::make_unique<QLockFile>(stateDir() + u"/write.lock"_s);
    // In short tries: within one, QLockFile waits ever longer, and would leave the lock idle among many writers.
    const QDeadlineTimer deadline(kLockTimeoutMs);
    do {
        if (lock->tryLock(kLockTryMs))
            return lock;
    } while (lock->error() == QLockFile::LockFailedError && !deadline.hasExpired());
    if (lock->error() == QLockFile::LockFailedError)
        return fail(Tr::tr("another Muster is still writing; try again when it has finished"), Error::System);
    return fail(Tr::tr("cannot write in %1; is the disk full?").arg(stateDir()), Error::System);
}

void removeEmptyFolders(const QStringList &parentsFirst)
{
    for (const QString &folder : std::views::reverse(parentsFirst))
        QDir().rmdir(folder);
}

// A file that holds anything but what the plan wrote was never reached, or is somebody's newer work.
Result<> rollBack(const Journal &journal)
{
    for (const Change &change : std::views::reverse(journal.changes)) {
        removeLeftovers(change.path, journal.processId);
        if (const Result<Contents> current = readIfExists(change.path); current && *current == change.after)
            MUSTER_TRY(replaceFile(change.path, change.after, change.before));
    }
    removeEmptyFolders(journal.newFolders);
    QFile::remove(pendingJournalPath());
    return {};
}

Result<> rollBackPending()
{
    if (!QFileInfo::exists(pendingJournalPath()))
        return {};
    MUSTER_LET(journal, loadJournal(pendingJournalPath()));
    // Claims the journal, so that what this process leaves if it is killed in turn is also found.
    for (const Change &change : journal.changes)
        removeLeftovers(change.path, journal.processId);
    journal.processId = QCoreApplication::applicationPid();
    MUSTER_TRY(saveJournal(pendingJournalPath(), journal));
    return rollBack(journal);
}

Result<Journal> journalFor(const Plan &plan)
{
    Journal journal{.title = plan.title(), .processId = QCoreApplication::applicationPid()};
    for (const Change &change : plan.changes() | std::views::filter(&Change::writes)) {
        MUSTER_TRY(checkReplaceable(change.path, change.before));
        journal.changes.append(change);
        for (QFileInfo folder(QFileInfo(change.path).path()); !folder.exists(); folder = QFileInfo(folder.path()))
            journal.newFolders.append(folder.filePath());
    }
    journal.newFolders.removeDuplicates();
    journal.newFolders.sort();
    return journal;
}

Result<> writeAll(const Journal &journal)
{
    for (const QString &folder : journal.newFolders) {
        if (!QDir().mkpath(folder))
            return fail(Tr::tr("cannot create the folder %1: %2").arg(displayPath(folder), qt_error_string()),
                        Error::System);
    }
    for (const Change &change : journal.changes)
        MUSTER_TRY(replaceFile(change.path, change.before, change.after));
    return {};
}

// `commit` must take the pending journal away: until it does, the next run rolls the writes back.
Result<> transact(const Plan &plan, const std::function<bool()> &commit)
{
    MUSTER_LET(journal, journalFor(plan));
    MUSTER_TRY(saveJournal(pendingJournalPath(), journal));

    Result<> written = writeAll(journal);
    if (written && !commit())
        written = fail(Tr::tr("cannot write in %1; is the disk full?").arg(stateDir()), Error::System);
    if (!written)
        MUSTER_TRY(rollBack(journal));
    return written;
}

Result<> exclusively(const std::function<Result<>()> &work)
{
    MUSTER_LET(lock, lockWrites());
    Q_UNUSED(lock)
    MUSTER_TRY(rollBackPending());
    return work();
}

Result<> applyUndoably(const Plan &plan)
{
    if (!plan.writesAnything())
        return {};
    MUSTER_LET(folder, projectStateDir(plan.root(), u"undo"_s));
    return transact(plan, [history = QDir(folder)]() mutable {
        QStringList steps = undoSteps(history);
        const qint64 number = steps.isEmpty() ? 1 : steps.last().section(u'.', 0, 0).toLongLong() + 1;
        while (steps.size() >= kUndoSteps)
            history.remove(steps.takeFirst());
        return history.rename(pendingJournalPath(), u"%1.cbor"_s.arg(number, 10, 10, QChar(u'0')));
    });
}

// A bench that was installed along with one project's team also serves the projects that were staffed since.
bool isSharedWithLaterProjects(const QString &path, const QString &root, const Journal &journal, const QString &step)
{
    const auto inProject = [&](const Change &change) { return isInside(change.path, root); };
    if (isInside(path, root) || std::ranges::none_of(journal.changes, inProject))
        return false;
    const QFileInfo own(step);
    const auto isLater = [&](const QFileInfo &history) {
        const QStringList steps = undoSteps(history.filePath());
        return history.filePath() != own.path() && !steps.isEmpty()
               && QFileInfo(QDir(history.filePath()), steps.last()).lastModified() >= own.lastModified();
    };
    return std::ranges::any_of(QFileInfo(own.path()).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), isLater);
}

Result<QString> findUndoStep(const QString &root, const QString &title)
{
    MUSTER_LET(folder, projectStateDir(root, u"undo"_s));
    const QStringList steps = undoSteps(folder);
    for (const QString &step : std::views::reverse(steps)) {
        const QString file = QDir(folder).filePath(step);
        if (title.isEmpty() || loadJournal(file).value_or(Journal()).title == title)
            return file;
    }
    return fail(Tr::tr("nothing to undo here"), Error::NotFound);
}

} // namespace

Result<> applyPlan(const Plan &plan)
{
    return plan.writesAnything() ? exclusively([&] { return applyUndoably(plan); }) : Result<>();
}

Result<Plan> planAndApply(const std::function<Result<Plan>()> &makePlan)
{
    Result<Plan> plan;
    MUSTER_TRY(exclusively([&] {
        for (int attempt = 1;; ++attempt) {
            plan = makePlan();
            const Result<> applied = plan ? applyUndoably(*plan) : fail(plan.error());
            if (applied || applied.error().code != Error::Conflict || attempt == kPlanAttempts)
                return applied;
        }
    }));
    return plan;
}

Result<> recoverInterruptedPlan()
{
    if (!QFileInfo::exists(pendingJournalPath()))
        return {};
    return exclusively([] { return Result<>(); });
}

Result<Undo> planUndo(const QString &root, const QString &title)
{
    MUSTER_LET(file, findUndoStep(root, title));
    MUSTER_LET(journal, loadJournal(file));

    Undo undo{Plan(root, journal.title), file, journal.newFolders};
    for (const Change &done : journal.changes) {
        MUSTER_LET(current, readIfExists(done.path));
        Change change{.path = done.path, .before = current, .after = done.before};
        if (current == done.before) {
            change.action = Change::Unchanged;
        } else if (current != done.after || resolvePath(done.path) != done.path) {
            change.action = Change::Keep;
            change.note = Tr::tr("changed since; left alone");
        } else if (isSharedWithLaterProjects(done.path, undo.plan.root(), journal, file)) {
            change.action = Change::Keep;
            change.note = Tr::tr("other projects may use it; left alone");
        } else {
            change.action = !done.before ? Change::Remove : !current ? Change::Create : Change::Update;
        }
        undo.plan.add(change);
    }
    return undo;
}

Result<> applyUndo(const Undo &undo)
{
    MUSTER_TRY(exclusively([&] { return transact(undo.plan, [] { return QFile::remove(pendingJournalPath()); }); }));
    QFile::remove(undo.historyFile);
    removeEmptyFolders(undo.newFolders);
    return {};
}

} // namespace muster
