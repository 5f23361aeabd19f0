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

namespace muster::guard {
namespace {

using tickets::FileChange;

constexpr qsizetype kMostPathsSentBack = 12;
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
            if (change.before == 0 && isInClass(change.path, u"leftover"_s))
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
        return !holdsTeamFile(file) && !whose.objectTo(file);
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
        for (const QString &slug : caller.assignment.tickets) {
            const QString text = Copies(project).textOf(ticketPath(slug, tickets::kChecksFile)).value_or(QString());
            for (const tickets::Check &check : tickets::parseChecks(text).value_or(QList<tickets::Check>()))
                std::ranges::copy_if(check.changes, std::back_inserter(strays), &FileChange::isOutside);
        }
        return strays;
    }

    // A file that had somebody's uncommitted work in it must not go back to the last commit.
    [[nodiscard]] QString wayBackFor(const FileChange &change) const
    {
        const QString path = shellQuote(change.path);
        if (limits.allowsOnlyTestsIn({Location::Project, change.path, checkout.root}))
            return u"keep your tests, and put the rest as it was"_s;
        if (change.before == 0)
            return u"`rm %1`"_s.arg(path);
        if (!snapshot.uncommitted.contains(change.path))
            return u"`git show %1:./%2 > %2`"_s.arg(snapshot.commit.left(kCommitDigits), path);
        const tickets::KeptFiles kept(project);
        return kept.find(change.before) ? u"`cp %1 %2`"_s.arg(shellQuote(kept.pathOf(change.before)), path)
                                        : u"by hand, since it had uncommitted work before you came"_s;
    }

    [[nodiscard]] Objection objectTo(const QList<FileChange> &changes) const
    {
        QStringList paths;
        QStringList lines;
        for (const FileChange &change : changes) {
            paths.append(change.path);
            if (change.isOutside)
                lines.append(u"- %1: %2"_s.arg(change.path, wayBackFor(change)));
        }
        if (lines.isEmpty())
            return limits.objectToCount(paths);
        const QString more =
            lines.size() > kMostPathsSentBack ? u"\n- and %1 more"_s.arg(lines.size() - kMostPathsSentBack) : QString();
        return Denial{
            Rule::Changed, paths[0],
            u"Something that you ran changed files that are not yours to change. Take back each, from %1:\n%2%3\nIf "
            u"one has to stay, or is not "
            u"your doing, leave it and say so in your report. What remains is recorded, and the ticket cannot be closed with it."_s
                .arg(checkout.root, lines.mid(0, kMostPathsSentBack).join(u'\n'), more)};
    }
};

} // namespace

Result<Audit> auditOf(const Caller &caller, const Checkout &checkout, const RoleLimits &limits, const Team &team,
                      const std::optional<surfaces::SurfaceMap> &map, const Project &project, Memory &memory)
{
    const std::optional<Snapshot> snapshot = Snapshot::recall(memory, caller.id);
    // A committer's merges change whatever they bring.
    if (!snapshot || snapshot->root != checkout.root || limits.member().duty == Duty::Committer)
        return {};
    return Auditor{caller, checkout, limits, team, map, project, memory, *snapshot}.audit();
}

} // namespace muster::guard
