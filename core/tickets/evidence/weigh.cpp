#include "core/tickets/evidence/weigh.h"

#include "core/project/changes.h"
#include "core/tickets/evidence/keptfiles.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

#include <ranges>

namespace muster::tickets {
namespace {

class Scales
{
public:
    Scales(const Ticket &ticket, const Project &project)
        : m_ticket(ticket)
        , m_project(project)
        , m_checkout(checkoutOfCode(project, ticket))
    {
        for (const Check &check : ticket.checks) {
            for (const FileChange &change : check.changes) {
                m_changes[change.path].append(change);
                if (change.isOutside && reportKindOf(check.report) != ReportKind::Build)
                    m_changedByOthers.insert(change.path);
            }
        }
    }

    // The ticket's files and folders that are no longer as that entry saw them.
    Result<QStringList> changedSince(const Check &check)
    {
        // Tests that were written later are not in the entry, and are a change unless they have gone again.
        QStringList entries = check.files.keys() + entriesOfCode(m_project, m_ticket);
        entries.removeDuplicates();
        MUSTER_TRY(measure(entries));
        QStringList changed;
        for (const QString &entry : std::as_const(entries)) {
            if (m_now[entry] == check.files.value(entry))
                continue;
            if (isFolderOrGlob(m_checkout, entry))
                changed += changedIn(entry, check);
            else if (coversAny(m_ticket.spec.files, entry) || !isAsAnotherLeftIt(entry, check))
                changed.append(entry);
        }
        return changed;
    }

    // A file counts until it is listed, or until what its members did to it has gone.
    Result<QStringList> strays()
    {
        QStringList paths = m_changes.keys();
        paths.removeIf([this](const QString &path) {
            return std::ranges::none_of(m_changes[path], &FileChange::isOutside)
                   || (coversAny(m_ticket.spec.files, path) && !m_changedByOthers.contains(path));
        });
        MUSTER_TRY(measure(paths));
        const KeptFiles kept(m_project);
        paths.removeIf([&](const QString &path) {
            const Digest original = std::ranges::find_if(m_changes[path], &FileChange::isOutside)->before;
            const auto remains = [&](const FileChange &change) {
                if (!change.isOutside || change.after == original || change.after == m_now[path])
                    return change.isOutside && change.after != original;
                const Result<Contents> undone =
                    kept.undo(change, readIfExists(m_checkout.path(path)).value_or(Contents()));
                return undone && contentDigest(*undone) != m_now[path];
            };
            return m_now[path] == original || std::ranges::none_of(m_changes[path], remains);
        });
        return paths;
    }

    // Where its code has not come home: the worktree that has it, or had it.
    Result<QString> unmergedWorktree()
    {
        const auto built = std::find_if(m_ticket.checks.crbegin(), m_ticket.checks.crend(), [](const Check &check) {
            return !check.changes.isEmpty() && reportKindOf(check.report) == ReportKind::Build;
        });
        if (built == m_ticket.checks.crend() || built->worktree.isEmpty() || built->worktree == m_project.own().name())
            return QString();
        if (m_checkout != m_project.home())
            return m_checkout.name();
        MUSTER_TRY(measure(m_changes.keys()));
        const auto isUntouched = [this](const FileChange &change) {
            return m_now[change.path] == m_changes[change.path].first().before;
        };
        return std::ranges::all_of(built->changes, isUntouched) ? built->worktree : QString();
    }

    [[nodiscard]] QStringList measuredPaths() const
    {
        QStringList paths;
        for (const QString &entry : m_now.keys() + m_changes.keys())
            paths.append(
                m_checkout.path(entry == fixedStartOf(entry) ? entry : fixedStartOf(entry).section(u'/', 0, -2)));
        paths.removeDuplicates();
        return paths.mid(0, kMostFilesInCheck);
    }

private:
    Result<> measure(QStringList entries)
    {
        entries.removeIf([this](const QString &entry) { return m_now.contains(entry); });
        MUSTER_LET(digests, digestsIn(m_checkout, entries));
        m_now.insert(digests);
        return {};
    }

    // Tickets share files of tests, which none of them lists. A tester who is still at work has recorded nothing yet.
    [[nodiscard]] bool isAsAnotherLeftIt(const QString &test, const Check &check) const
    {
        return std::ranges::any_of(checksOfOthers(m_project, m_ticket.slug, check.time), [&](const Check &other) {
            const auto left = [&](const FileChange &change) {
                return change.path == test && change.after == m_now[test];
            };
            return std::ranges::any_of(other.changes, left)
                   || (other.event == Check::Started
                       && (reportKindOf(other.report) == ReportKind::Tests || other.files.contains(test)));
        });
    }

    // The files in a folder that differ from what that entry saw, less other tickets' work on files that this one never
    // changed. Where git cannot account for the whole difference, as after a squash, it is the folder itself.
    [[nodiscard]] QStringList changedIn(const QString &folder, const Check &check) const
    {
        QStringList paths =
            changedFrom(Project::at(m_checkout.root), check.base).value_or(QStringList()) + check.uncommitted.keys();
        paths.removeDuplicates();
        paths.removeIf(
            [&](const QString &path) { return !covers(folder, path) || isBookkeeping(m_checkout.layout, path); });
        const Digests now = digestsIn(m_checkout, paths).value_or(Digests());
        const Digests committed = digestsAt(m_checkout, check.base, paths).value_or(Digests());
        Digest unexplained = m_now[folder] ^ check.files.value(folder);
        paths.removeIf([&](const QString &path) {
            const Digest seen = check.uncommitted.value(path, committed[path]);
            unexplained ^= shareInFolder(path, now[path]) ^ shareInFolder(path, seen);
            return seen == now[path];
        });
        if (unexplained != 0)
            return {folder};

        QStringList theirs;
        for (const Check &other : checksOfOthers(m_project, m_ticket.slug, check.time)) {
            theirs += other.files.keys();
            for (const FileChange &change : other.changes)
                theirs.append(change.path);
        }
        paths.removeIf([&](const QString &path) { return coversAny(theirs, path) && !m_changes.contains(path); });
        return paths;
    }

    const Ticket &m_ticket;
    const Project &m_project;
    Checkout m_checkout;
    QMap<QString, QList<FileChange>> m_changes; ///< What its members did to each file, in order.
    QSet<QString> m_changedByOthers;            ///< Than a builder, for whom alone it helps to list a file.
    Digests m_now;
};

} // namespace

Result<> weighEvidence(Ticket &ticket, const Project &project)
{
    if (ticket.checks.isEmpty())
        return {};
    Scales scales(ticket, project);
    Evidence &evidence = ticket.evidence;
    const QList<const Step *> reviews = ticket.lastReviews();
    for (Step &step : ticket.steps) {
        if (!reviews.contains(&step) || !step.current || step.round.verdict != Verdict::Pass || step.check < 0)
            continue;
        const Check &judged = ticket.checks[step.check];
        MUSTER_LET(changed, scales.changedSince(judged));
        if (judged.spec != requirementsDigest(ticket.spec))
            changed.prepend(kSpecFile);
        step.isStale = !changed.isEmpty();
        evidence.changedSincePass += changed;
    }
    evidence.changedSincePass.removeDuplicates();

    // Before the first build, failing tests are what is wanted.
    for (const Check &run : std::views::reverse(ticket.checks)) {
        if (run.event != Check::Tested || (run.builds == 0 && !run.tests.passed() && reviews.isEmpty()))
            continue;
        MUSTER_LET(changed, scales.changedSince(run));
        if (changed.isEmpty()) {
            evidence.tests = run.tests;
            break;
        }
    }
    MUSTER_LET(worktree, scales.unmergedWorktree());
    evidence.unmergedWorktree = worktree;
    MUSTER_LET(strays, scales.strays());
    evidence.strays = strays;
    evidence.paths = scales.measuredPaths();
    return {};
}

} // namespace muster::tickets
