#include "core/guard/audit.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "core/guard/authorship.h"
#include "core/guard/company.h"
#include "core/guard/inlinetests.h"
#include "core/guard/snapshot.h"
#include "core/project/copies.h"
#include "core/project/fileclass.h"
#include "core/tickets/evidence/keptfiles.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

#include <QDateTime>
#include <QFileInfo>

namespace muster::guard {
namespace {

using tickets::FileChange;

// Claude Code writes a call down a moment after it is made. Until then its changes would seem to be somebody else's.
constexpr qint64 kTranscriptLag = 1000;
constexpr qsizetype kCommitDigits = 12;

struct Auditor
{
    const Caller &caller;
    const Checkout &checkout;
    const RoleLimits &limits;
    const Team &team;
    const std::optional<surfaces::SurfaceMap> &map;
    const Project &project;
    Memory &memory;
    const Snapshot &snapshot;

    [[nodiscard]] Result<Audit> audit() const
    {
        MUSTER_LET(paths, snapshot.pathsChangedIn(checkout));
        paths.removeIf([this](const QString &path) {
            const Location file = locate(project, checkout.path(path), Write::Remove);
            return file.area == Location::Scratch || limits.isOwnRecord(file)
                   || isAsAnotherWroteIt(memory, caller, checkout.path(path));
        });
        Audit audit;
        const QStringList own = paths.isEmpty() ? paths : ownAmong(paths, audit.unclaimed);
        MUSTER_LET(changes, snapshot.changesTo(checkout, own.mid(0, tickets::kMostFilesInCheck)));
        const QList<FileChange> earlier = earlierStrays();
        for (FileChange &change : changes) {
            // Whether it took back all of an earlier member's stray change is for the ticket's evidence to say.
            const auto mends = [&](const FileChange &stray) {
                return stray.path == change.path && stray.before != change.before;
            };
            // Anybody may propose a ticket.
            const bool isNewDraft = project.layout().ticketPartsOf(change.path).value(1) == tickets::kSpecFile;
            if (change.before == 0 && (isNewDraft || isInClass(change.path, u"leftover"_s)))
                continue;
            change.isOutside =
                std::ranges::none_of(earlier, mends) && (!mayWrite(limits, change.path) || goesBeyondTests(change));
            audit.changes.append(change);
        }
        std::ranges::stable_partition(audit.changes, &FileChange::isOutside);
        audit.objection = objectTo(audit.changes);
        return audit;
    }

    // A tester may open a listed source file for the tests that its language keeps inside it.
    [[nodiscard]] bool goesBeyondTests(const FileChange &change) const
    {
        if (!limits.allowsOnlyTestsIn({Location::Project, change.path, checkout.root}))
            return false;
        const tickets::KeptFiles kept(project);
        const auto codeOf = [](const Contents &bytes) {
            return linesOutsideTests(QString::fromUtf8(bytes.value_or(QByteArray())));
        };
        const Result<Contents> before = kept.find(change.before);
        const Result<Contents> after = kept.find(change.after);
        return before && after && codeOf(*before) != codeOf(*after);
    }

    [[nodiscard]] bool mayWrite(const RoleLimits &whose, const QString &path) const
    {
        const Location file{Location::Project, path, checkout.root};
        return !holdsTeamFile(project.layout(), file) && !whose.objectTo(file);
    }

    [[nodiscard]] bool mayWrite(const Companion &other, const QString &path) const
    {
        const std::optional<Role> member = findMember(Roster(team), map, other.role);
        if (!member || !other.files.isEmpty())
            return !member || tickets::coversAny(other.files, path)
                   || (member->duty == Duty::Tester && isInClass(path, u"test"_s));
        const Result<RoleLimits> theirs = RoleLimits::load(project, team, *member, other.tickets, map);
        return !theirs || member->duty == Duty::Committer || mayWrite(*theirs, path);
    }

    [[nodiscard]] bool isNew(const QString &path) const
    {
        return snapshot.changesTo(checkout, {path}).value_or(QList<FileChange>()).value(0).before == 0;
    }

    // Those outside its limits come first.
    [[nodiscard]] QStringList ownAmong(const QStringList &paths, QStringList &unclaimed) const
    {
        const Authorship agent(caller.transcript, team);
        QList<std::pair<Companion, Authorship>> company;
        for (const Companion &other : companionsOf(caller, checkout, snapshot.time, project, memory))
            company.append({other, Authorship(other.transcript, team)});
        const auto isNamed =
            company.isEmpty() ? nullptr : tickets::namingOf(project, caller.assignment.tickets.value(0));
        QStringList outside;
        QStringList within;
        for (const QString &path : paths) {
            const Authorship::Answer answer = agent.hasChanged(checkout, path);
            bool isShared = false;
            bool isTheirs = false;
            for (const auto &[other, authorship] : company) {
                const Authorship::Answer theirs =
                    answer == Authorship::Yes ? Authorship::No : authorship.hasChanged(checkout, path);
                isShared = isShared || theirs >= Authorship::Perhaps;
                isTheirs =
                    isTheirs || theirs == Authorship::Yes || (theirs == Authorship::Perhaps && mayWrite(other, path));
            }
            const bool isAllowed = mayWrite(limits, path);
            // Of what two may write, such as tests, its own is what its ticket names.
            if (answer == Authorship::No || (isTheirs && !(isAllowed && isNamed(path))))
                continue;
            if (answer == Authorship::Perhaps || answer == Authorship::Yes)
                (isAllowed ? within : isShared ? unclaimed : outside).append(path);
            else if (!isAllowed && !isNew(path))
                unclaimed.append(path);
        }
        return outside + within;
    }

    [[nodiscard]] QList<FileChange> earlierStrays() const
    {
        QList<FileChange> strays;
        for (const tickets::Check &check : checksOf(caller.assignment, project))
            std::ranges::copy_if(check.changes, std::back_inserter(strays), &FileChange::isOutside);
        return strays;
    }

    // What comes back goes first, since a file that was renamed is in the one that is to go.
    [[nodiscard]] QStringList wayBackFor(const QList<FileChange> &strays) const
    {
        const tickets::KeptFiles kept(project);
        QStringList lines;
        QStringList committed;
        QStringList added;
        for (const FileChange &change : strays) {
            const QString path = shellQuote(change.path);
            const QString folder = QFileInfo(checkout.path(change.path)).path();
            const QString makeFolder =
                QFileInfo::exists(folder) ? QString() : u"mkdir -p %1 && "_s.arg(shellQuote(folder));
            if (limits.allowsOnlyTestsIn({Location::Project, change.path, checkout.root}))
                lines.append(u"- In %1, keep your tests and put the rest as it was."_s.arg(change.path));
            else if (change.before == 0)
                added.append(path);
            else if (!snapshot.uncommitted.contains(change.path))
                committed.append(path);
            else if (kept.find(change.before)) // It had somebody's work in it, and must not go back to the last commit.
                lines.append(u"- `%1cat %2 > %3`"_s.arg(makeFolder, shellQuote(kept.pathOf(change.before)), path));
            else
                lines.append(u"- %1 had uncommitted work in it, so undo your change by hand."_s.arg(change.path));
        }
        if (!committed.isEmpty())
            lines.append(u"- `git --literal-pathspecs restore --source=%1 -- %2`"_s.arg(
                snapshot.commit.left(kCommitDigits), committed.join(u' ')));
        if (!added.isEmpty())
            lines.append(u"- `rm -- %1`"_s.arg(added.join(u' ')));
        return lines;
    }

    [[nodiscard]] Objection objectTo(QList<FileChange> changes) const
    {
        QStringList paths;
        std::ranges::transform(changes, std::back_inserter(paths), &FileChange::path);
        changes.removeIf([](const FileChange &change) { return !change.isOutside; });
        if (changes.isEmpty())
            return limits.objectToCount(paths);
        return Denial{
            Rule::Changed, paths[0],
            u"Something that you ran changed files that are not yours to change. Take them back, in this order, from "
            u"%1:\n%2\n"
            u"If one has to stay, or is not your doing, leave it and say so in your report. What remains is recorded, and the ticket cannot be closed with it."_s
                .arg(checkout.root, wayBackFor(changes).join(u'\n'))};
    }
};

Result<Audit> auditSince(Snapshot snapshot, Scene &scene, const Checkout &checkout, const RoleLimits &limits)
{
    MUSTER_TRY(snapshot.absorbArrivals(checkout));
    return Auditor{scene.caller, checkout, limits, scene.team, scene.map, scene.project, scene.memory, snapshot}
        .audit();
}

} // namespace

Result<Audit> auditOf(Scene &scene, const Checkout &checkout, const RoleLimits &limits)
{
    const std::optional<Snapshot> snapshot = Snapshot::recall(scene.memory, scene.caller.id);
    // A committer's merges change whatever they bring.
    if (!snapshot || snapshot->root != checkout.root || limits.member().duty == Duty::Committer)
        return {};
    MUSTER_LET(audit, auditSince(*snapshot, scene, checkout, limits));
    for (const Checkout &visited : scene.project.checkouts()) {
        if (const std::optional<Snapshot> before =
                Snapshot::recall(scene.memory, Snapshot::visitOf(scene.caller.id, visited))) {
            MUSTER_LET(there, auditSince(*before, scene, visited, limits));
            std::ranges::copy_if(there.changes, std::back_inserter(audit.elsewhere), &FileChange::isOutside);
            if (there.objection && audit.objection)
                audit.objection->reason += u'\n' + there.objection->reason;
            else if (there.objection)
                audit.objection = there.objection;
        }
    }
    return audit;
}

Result<> noteOthersChanges(Scene &scene, const Role &member, const QStringList &folders)
{
    const QString &agent = scene.caller.id;
    std::optional<Snapshot> snapshot = Snapshot::recall(scene.memory, agent);
    if (!snapshot || member.duty == Duty::Committer)
        return {};
    for (const QString &folder : folders) {
        const Checkout *visited = scene.project.checkoutOf(resolvePath(folder));
        if (visited && visited->root != snapshot->root
            && !Snapshot::recall(scene.memory, Snapshot::visitOf(agent, *visited))) {
            MUSTER_LET(there, Snapshot::of(*visited));
            there.remember(scene.memory, Snapshot::visitOf(agent, *visited));
        }
    }
    const QStringList key = {u"last opaque call"_s, agent};
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const qint64 last = scene.memory.recall(key).toLongLong();
    scene.memory.store(key, QString::number(now));
    const Checkout *checkout = scene.project.checkoutOf(snapshot->root);
    if (!checkout || now - last < kTranscriptLag || !QFileInfo::exists(scene.caller.transcript))
        return {};
    MUSTER_LET(limits, RoleLimits::load(scene.project, scene.team, member, scene.caller.assignment.tickets, scene.map));
    MUSTER_LET(paths, snapshot->pathsChangedIn(*checkout));
    const Authorship authorship(scene.caller.transcript, scene.team);
    paths.removeIf([&](const QString &path) {
        return !limits.objectTo({Location::Project, path, checkout->root})
               || authorship.hasChanged(*checkout, path) != Authorship::No;
    });
    MUSTER_TRY(snapshot->absorb(*checkout, paths));
    snapshot->remember(scene.memory, agent);
    return {};
}

} // namespace muster::guard
