#include "core/project/undo.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/project/copies.h"
#include "core/project/transaction.h"

#include <QDir>

#include <QSet>
#include <ranges>

namespace muster {
namespace {

constexpr qsizetype kMostSteps = 100;
constexpr qint64 kMostHistoryBytes = 16 * kMebibyte;
constexpr qsizetype kMostFilesNamed = 5;
const QString kAgentSuffix = u".agent.cbor"_s;

struct UndoStep
{
    QString root;
    QString file;
    Journal journal;
};

// Oldest first.
QFileInfoList stepsIn(const QDir &history)
{
    return history.entryInfoList({u"*.cbor"_s}, QDir::Files, QDir::Name);
}

bool isAgents(const QFileInfo &step)
{
    return step.fileName().endsWith(kAgentSuffix);
}

Result<UndoStep> findStep(const Project &project, const UndoQuery &query)
{
    for (const QString &root : {project.root(), project.teamRoot()}) {
        MUSTER_LET(folder, projectStateDir(root, u"undo"_s));
        const QFileInfoList steps = stepsIn(folder);
        for (const QFileInfo &step : std::views::reverse(steps)) {
            if (isAgents(step) && !query.includesAgents)
                continue;
            MUSTER_LET(journal, loadJournal(step.filePath()));
            if (query.title.isEmpty() || journal.title == query.title)
                return UndoStep{root, step.filePath(), journal};
        }
    }
    return fail(Tr::tr("nothing to undo here"), Error::NotFound);
}

// A bench that was installed along with one project's team also serves the projects that were staffed since.
bool isSharedWithLaterProjects(const QString &path, const UndoStep &step)
{
    const auto inProject = [&](const Reversal &write) { return isInside(write.path, step.root); };
    if (!isInside(path, resolvePath(claudeConfigDir())) || isInside(path, step.root)
        || std::ranges::none_of(step.journal.writes, inProject))
        return false;
    const QFileInfo own(step.file);
    const auto isLater = [&](const QFileInfo &history) {
        const QFileInfoList steps = stepsIn(history.filePath());
        return history.filePath() != own.path() && !steps.isEmpty()
               && steps.last().lastModified() >= own.lastModified();
    };
    return std::ranges::any_of(QFileInfo(own.path()).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), isLater);
}

// A ticket whose spec was taken back would be half a ticket.
QStringList addedToNewTickets(const UndoStep &step)
{
    const Project project = Project::at(step.root);
    QSet<QString> planned(step.journal.newFolders.begin(), step.journal.newFolders.end());
    for (const Reversal &write : step.journal.writes)
        planned.insert(write.path);
    QStringList added;
    for (const QString &folder : step.journal.newFolders) {
        if (project.layout().ticketPartsOf(project.relativePath(folder)).size() != 1)
            continue;
        for (const QString &path : Copies(project).stampOf(project.relativePath(folder)).paths) {
            const QString own = project.path(project.relativePath(path));
            if (!planned.contains(own))
                added.append(displayPath(path, step.root));
        }
    }
    return added;
}

Result<Plan> planFor(const UndoStep &step)
{
    Plan plan(step.root, step.journal.title);
    const QString notes = notesFolderOf(Project::at(step.root).own());
    QStringList changed;
    for (const Reversal &write : step.journal.writes) {
        MUSTER_LET(current, readIfExists(write.path));
        const std::optional<Contents> earlier =
            resolvePath(write.path) == write.path ? write.appliedTo(current) : std::nullopt;
        Change change{.path = write.path, .action = Change::Keep, .before = current, .after = current};
        if (write.isAsBefore(current)) {
            change.action = Change::Unchanged;
        } else if (isSharedWithLaterProjects(write.path, step)) {
            change.note = Tr::tr("other projects may use it; left alone");
        } else if (earlier) {
            change.after = *earlier;
            change.permissions = write.permissions;
            change.action = !change.after ? Change::Remove : !current ? Change::Create : Change::Update;
        } else if (write.isStarter) {
            change.note = Tr::tr("in use by now; left alone");
        } else {
            changed.append(displayPath(write.path, step.root));
        }
        isInside(write.path, notes) ? plan.addBookkeeping(change) : plan.add(change);
    }
    changed += addedToNewTickets(step);
    if (changed.size() > kMostFilesNamed)
        changed = changed.first(kMostFilesNamed) << u"…"_s;
    if (!changed.isEmpty())
        return fail(Tr::tr("\"%1\" was not undone, since that would lose later changes to %2.")
                        .arg(plan.title(), changed.join(u", "_s)),
                    Error::Conflict);
    if (!plan.writesAnything())
        return fail(Tr::tr("\"%1\" has nothing left to undo.").arg(plan.title()), Error::Conflict);
    return plan;
}

} // namespace

Result<QString> titleOfUndo(const Project &project, const UndoQuery &query)
{
    MUSTER_LET(step, findStep(project, query));
    return step.journal.title;
}

Result<Plan> planUndo(const Project &project, const UndoQuery &query)
{
    MUSTER_LET(step, findStep(project, query));
    return planFor(step);
}

Result<Plan> undo(const Project &project, const UndoQuery &query)
{
    Plan undone;
    MUSTER_TRY(Transaction::run(project, [&](const Transaction &transaction) -> Result<> {
        if (!transaction.hasState())
            return fail(noStateFolder());
        MUSTER_LET(step, findStep(project, query));
        MUSTER_LET(plan, planFor(step));
        MUSTER_TRY(transaction.write(plan));
        QFile::remove(step.file);
        removeEmptyFolders(step.journal.newFolders);
        undone = plan;
        return {};
    }));
    return undone;
}

Result<QString> skipUndo(const Project &project, const UndoQuery &query)
{
    MUSTER_LET(step, findStep(project, query));
    if (!QFile::remove(step.file))
        return fail(noStateFolder());
    return step.journal.title;
}

Result<QString> nextUndoStep(const QString &root, History history)
{
    MUSTER_LET(folder, projectStateDir(root, u"undo"_s));
    const QFileInfoList steps = stepsIn(folder);
    const qint64 number = steps.isEmpty() ? 1 : steps.last().baseName().toLongLong() + 1;
    return folder + u"/%1"_s.arg(number, 10, 10, QChar(u'0')) + (history == History::Agent ? kAgentSuffix : u".cbor"_s);
}

void forgetOldUndoSteps(const QString &newStep)
{
    const QFileInfo newest(newStep);
    const QFileInfoList steps = stepsIn(newest.dir());
    qsizetype count = 0;
    qint64 bytes = 0;
    for (const QFileInfo &step : std::views::reverse(steps)) {
        if (isAgents(step) != isAgents(newest))
            continue;
        bytes += step.size();
        ++count;
        if (count > kMostSteps || (count > 1 && bytes > kMostHistoryBytes))
            QFile::remove(step.filePath());
    }
}

} // namespace muster
