#include "core/guard/delivery.h"

#include "core/files/paths.h"
#include "core/guard/ignorerules.h"
#include "core/guard/location.h"
#include "core/project/apply.h"
#include "core/project/changes.h"
#include "core/tickets/reader.h"
#include "core/tickets/records/decisions.h"
#include "core/tickets/records/handoffs.h"

#include <QDirIterator>
#include <QFileInfo>

namespace muster::guard {
namespace {

bool isSharedFile(const Project &project, const QString &path)
{
    return (isInside(path, project.layout().ticketsFolder)
            && (path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".markdown")))
           || path == kBacklogFile || path == records::kHandoffLog || path == records::kDecisionLog;
}

// A picture or a log cannot be merged, so where the project has another of that name, it gets both.
Result<> copyProof(Plan &plan, const Checkout &from, const QString &path)
{
    if (!QFileInfo(from.path(path)).isFile() || !checkStaysInside(from.root, path))
        return {};
    MUSTER_TRY(checkStaysInside(plan.root(), path));
    MUSTER_LET(bytes, readBytes(from.path(path)));
    const QFileInfo file(QDir(plan.root()), path);
    for (const QString &target : {file.filePath(), file.dir().filePath(from.name() + u'-' + file.fileName())}) {
        MUSTER_LET(present, readIfExists(target));
        if (!present)
            plan.add({resolvePath(target), Change::Create, {}, bytes});
        if (!present || present == bytes)
            break;
    }
    return {};
}

Result<> catchUp(const Project &project, const QStringList &paths)
{
    const auto makePlan = [&]() -> Result<Plan> {
        Plan plan(project.root(), {});
        const Copies copies(project);
        for (const QString &path : paths)
            MUSTER_TRY(copies.catchUp(plan, path));
        return plan;
    };
    if (!paths.isEmpty())
        MUSTER_TRY(planAndApply(project, makePlan, History::None));
    return {};
}

// The documents go first, so that a proof which is too large to copy does not hold them up.
Result<> bring(const Project &project, QStringList paths, const Checkout &from)
{
    const auto proofs =
        std::ranges::stable_partition(paths, [&](const QString &path) { return isSharedFile(project, path); });
    MUSTER_TRY(catchUp(project, {paths.begin(), proofs.begin()}));
    for (const QString &proof : proofs) {
        const auto makePlan = [&]() -> Result<Plan> {
            Plan plan(project.root(), {});
            MUSTER_TRY(copyProof(plan, from, proof));
            return plan;
        };
        MUSTER_TRY(planAndApply(project, makePlan, History::None));
    }
    return {};
}

// By their paths. One that cannot be read is among its ticket's problems, and does not hold up the others.
QMap<QString, SharedFile> filesOf(const Project &project, const QStringList &slugs)
{
    QMap<QString, SharedFile> files;
    const Copies copies(project);
    for (const QString &slug : slugs) {
        const Result<tickets::Documents> documents = tickets::readDocuments(copies, slug);
        // The checks stay where the hook writes them, since no member needs them.
        for (const auto &[name, file] : documents ? *documents : tickets::Documents()) {
            if (file && name != tickets::kChecksFile)
                files.insert(project.layout().ticketPath(slug, name), *file);
        }
    }
    return files;
}

bool isBuildReport(const Project &project, const QString &path)
{
    return reportKindOf(project.layout().ticketPartsOf(path).value(1)) == ReportKind::Build;
}

// Whether `call`, run in `folder`, is a `git worktree remove --force` that may mean this worktree. Without force, git
// keeps one that has changes. It also takes the end of a worktree's path for its name.
bool mayRemove(const Call &call, const QString &folder, const Checkout &checkout)
{
    const QStringList words = call.words.mid(call.words.indexOf(u"worktree") + 1);
    const auto forces = [](const QString &word) { return word.startsWith(u"-f") || word.startsWith(u"--f"); };
    const auto names = [&](const QString &word) {
        return word.contains(kUnknown) || checkout.top.endsWith(u'/' + word)
               || std::ranges::count(expandWildcards(Call{.folder = folder}.absolute(word)), checkout.top, resolvePath)
                      > 0;
    };
    return words.value(0) == u"remove" && std::ranges::any_of(words, forces) && std::ranges::any_of(words, names);
}

} // namespace

Result<QStringList> deliverTickets(const Project &project, const QStringList &slugs, const Role &member)
{
    QStringList wanted;
    QStringList elsewhere;
    IgnoreRules rules(project);
    const QMap<QString, SharedFile> files = filesOf(project, slugs);
    for (const auto &[path, file] : files.asKeyValueRange()) {
        // A committer is there to bring the copies together with git, and needs them as they are.
        const bool mayCopy = project.own() != project.home() && member.duty != Duty::Committer
                             && (member.duty == Duty::Builder || !isBuildReport(project, path));
        // A copy that is up to date is not written, but gets a sync point.
        if (mayCopy || rules.ignores(project.root(), path) || (file.isWhole && file.holders[0] == project.own())) {
            wanted.append(path);
            continue;
        }
        for (const Checkout &holder : file.holders)
            elsewhere.append(holder.path(path));
    }
    MUSTER_TRY(catchUp(project, wanted));
    return elsewhere;
}

Result<> collectIgnoredFiles(const Project &project, const QStringList &slugs)
{
    IgnoreRules rules(project);
    QStringList paths;
    for (const QString &slug : project.own() == project.home() ? QStringList() : slugs) {
        for (QDirIterator files(project.path(project.layout().ticketPath(slug)), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = project.relativePath(files.next()); rules.ignores(project.root(), path))
                paths.append(path);
        }
    }
    return bring(Project::at(project.home().root), paths, project.own());
}

Result<> rescueFromRemoval(const Project &project, const Effects &effects)
{
    const bool commits = std::ranges::count(effects.gitChanges, u"commit"_s, &GitChange::subcommand) > 0;
    for (const Checkout &checkout : project.checkouts()) {
        const auto removesIt = [&](const GitChange &change) {
            return change.subcommand == u"worktree" && std::ranges::any_of(effects.calls, [&](const Call &call) {
                       return mayRemove(call, change.folder, checkout);
                   });
        };
        if (!checkout.isLinked || std::ranges::none_of(effects.gitChanges, removesIt)
            || !QFileInfo::exists(checkout.root))
            continue;
        MUSTER_LET(paths, changedPaths(Project::at(checkout.root)));
        // The same command may commit and merge the build first.
        paths.removeIf([&](const QString &path) {
            return !(isSharedFile(project, path) || isInside(path, project.layout().ticketsFolder))
                   || (commits && isBuildReport(project, path));
        });
        MUSTER_TRY(bring(checkout == project.own() ? Project::at(project.home().root) : project, paths, checkout));
    }
    return {};
}

} // namespace muster::guard
