#include "core/tickets/evidence/record.h"

#include "core/project/apply.h"
#include "core/project/changes.h"
#include "core/project/copies.h"
#include "core/project/git.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

#include <QDateTime>
#include <future>

namespace muster::tickets {
namespace {

Result<Digests> uncommittedIn(const Checkout &code, const QStringList &folders)
{
    MUSTER_LET(paths, folders.isEmpty() ? QStringList() : changedPaths(Project::at(code.root)));
    paths.removeIf([&](const QString &path) { return !coversAny(folders, path) || isBookkeeping(code.layout, path); });
    return digestsIn(code, paths.mid(0, kMostFilesInCheck));
}

} // namespace

Result<Check> observe(Check check, const Project &project, const Ticket &ticket, const Checkout &code,
                      bool knowsUncommitted)
{
    check.time = QDateTime::currentMSecsSinceEpoch();
    check.builds = int(std::ranges::count(ticket.steps, ReportKind::Build, &Step::kind));
    check.worktree = code.isLinked ? code.name() : QString();
    check.spec = requirementsDigest(ticket.spec);
    const QStringList entries = entriesOfCode(project, ticket);
    // Only what a review or a test run was given is compared later.
    const bool hasStart =
        std::ranges::count(ticket.checks, check.turn, &Check::turn) > 0 && check.event == Check::Ended;
    const bool judges = check.event == Check::Tested || (reportKindOf(check.report) == ReportKind::Review && !hasStart);
    QStringList folders = entries;
    folders.removeIf([&](const QString &entry) {
        return !judges || knowsUncommitted || code.gitDir.isEmpty() || !isFolderOrGlob(code, entry);
    });
    std::future<Result<Digests>> asked =
        std::async(folders.isEmpty() ? std::launch::deferred : std::launch::async, uncommittedIn, code, folders);

    MUSTER_LET(files, digestsIn(code, entries));
    MUSTER_LET(uncommitted, asked.get());
    check.files = files;
    check.uncommitted.insert(uncommitted);
    check.base = code.gitDir.isEmpty() ? QString() : headInFiles(code, project.commonDir());
    if (check.base.isEmpty() && !code.gitDir.isEmpty())
        check.base = commitNamed(code.root, u"HEAD"_s).value_or(QString());
    return check;
}

Result<> addCheck(Plan &plan, const Project &project, const QString &slug, Check check)
{
    const QString file = project.layout().ticketPath(slug, kChecksFile);
    const Copies copies(project);
    MUSTER_LET(shared, copies.textOf(file));
    MUSTER_LET(earlier, parseChecks(shared));
    if (check.event == Check::Started && std::ranges::any_of(turnsOf(earlier), [&](const Turn &turn) {
            return !turn.end && turn.start->turn == check.turn;
        }))
        return {};
    // Entries are ordered by their times, and a teammate's clock may be ahead.
    if (!earlier.isEmpty())
        check.time = std::max(check.time, earlier.last().time + 1);
    // In the copy that has all the entries, so that no second one is in the way of a merge. The first goes beside the
    // report that it is about.
    const QString model = shared.isEmpty() && check.event == Check::Ended && check.round > 0
                              ? project.layout().ticketPath(slug, check.report)
                              : file;
    MUSTER_LET(whole, model == file ? shared : copies.textOf(model));
    MUSTER_LET(place, copies.pathToEdit(plan, model, [&](const QString &copy) { return copy == whole; }));
    const QString path = place.section(u'/', 0, -2) + u'/' + kChecksFile;
    MUSTER_LET(text, plan.read(path));
    return plan.write(path, withCheck(text.value_or(QString()), check));
}

Result<> recordCheck(const Project &project, const QString &slug, const Check &check)
{
    const auto makePlan = [&]() -> Result<Plan> {
        Plan plan(project.root(), {});
        MUSTER_TRY(addCheck(plan, project, slug, check));
        return plan;
    };
    MUSTER_TRY(planAndApply(project, makePlan, History::None));
    return {};
}

} // namespace muster::tickets
