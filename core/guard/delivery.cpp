#include "core/guard/delivery.h"

#include "core/files/paths.h"
#include "core/guard/ignorerules.h"
#include "core/guard/location.h"
#include "core/project/apply.h"
#include "core/project/changes.h"
#include "core/tickets/reader.h"
#include "core/tickets/records/decisions.h"
#include "core/tickets/records/handoffs.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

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

// By their paths. One that cannot be read is among its ticket's problems, and does not hold up the others.
QMap<QString, SharedFile> filesOf(const Project &project, const QStringList &slugs)
{
    QMap<QString, SharedFile> files;
    for (const QString &slug : slugs) {
        const Result<tickets::Documents> documents = tickets::readDocuments(Copies(project), slug);
        for (const auto &[name, file] : documents ? *documents : tickets::Documents()) {
            if (file)
                files.insert(ticketPath(slug, name), *file);
        }
    }
    return files;
}

bool isBuildReport(const QString &path)
{
    return reportKindOf(ticketPartsOf(path).value(1)) == ReportKind::Build;
}

bool isSharedFile(const QString &path)
{
    return (isInside(path, kTicketsFolder) && path.endsWith(u".md")) || path == kBacklogFile
           || path == records::kHandoffLog || path == records::kDecisionLog;
}

// Whether `call` is a `git worktree remove` that may mean this worktree. Git also takes the end of its path.
bool mayRemove(const Call &call, const Checkout &checkout)
{
    const qsizetype at = call.words.indexOf(u"worktree");
    return at > 0 && call.words.value(at + 1) == u"remove"
           && std::ranges::any_of(call.words.mid(at + 2), [&](const QString &word) {
                  return word.contains(kUnknown) || checkout.top.endsWith(u'/' + word)
                         || std::ranges::count(expandWildcards(call.absolute(word)), checkout.top, resolvePath) > 0;
              });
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
                             && (member.duty == Duty::Builder || !isBuildReport(path));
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
    const Project home = Project::at(project.home().root);
    IgnoreRules rules(home);
    QStringList paths = filesOf(home, slugs).keys();
    paths.removeIf([&](const QString &path) { return !rules.ignores(home.root(), path); });
    return catchUp(home, paths);
}

Result<> rescueFromRemoval(const Project &project, const Effects &effects)
{
    const bool commits = std::ranges::count(effects.gitChanges, u"commit"_s, &GitChange::subcommand) > 0;
    for (const Checkout &checkout : project.checkouts()) {
        const auto removesIt = [&](const Call &call) { return mayRemove(call, checkout); };
        if (!checkout.isLinked || std::ranges::none_of(effects.calls, removesIt) || !QFileInfo::exists(checkout.root))
            continue;
        MUSTER_LET(paths, changedPaths(Project::at(checkout.root)));
        // The same command may commit and merge the build first.
        paths.removeIf([&](const QString &path) { return !isSharedFile(path) || (commits && isBuildReport(path)); });
        MUSTER_TRY(catchUp(checkout == project.own() ? Project::at(project.home().root) : project, paths));
    }
    return {};
}

} // namespace muster::guard
