#include "core/tickets/evidence/weigh.h"

#include "core/project/changes.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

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
                FileChange &whole = m_changes[change.path];
                whole = {change.path, whole.path.isEmpty() ? change.before : whole.before, change.after,
                         change.isOutside};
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
        entries.removeIf([&](const QString &entry) {
            const Digest difference = m_now[entry] ^ check.files.value(entry);
            if (difference == 0)
                return true;
            if (isFolderOrGlob(m_checkout, entry))
                return difference == workOfOthers(entry, check);
            return !coversAny(m_ticket.spec.files, entry) && isAsAnotherLeftIt(entry, check);
        });
        return entries;
    }

    // A file counts until it is listed, put back, or changed by somebody else, who has then made it theirs.
    Result<QStringList> strays()
    {
        QStringList paths;
        for (const FileChange &change : std::as_const(m_changes)) {
            if (change.isOutside && change.before != change.after && !coversAny(m_ticket.spec.files, change.path))
                paths.append(change.path);
        }
        MUSTER_TRY(measure(paths));
        paths.removeIf([this](const QString &path) { return m_now[path] != m_changes[path].after; });
        return paths;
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

    // What other tickets have added to a folder's digest since that entry, in files that this one never changed. It is
    // 0 where git no longer has the entry's commit to tell.
    [[nodiscard]] Digest workOfOthers(const QString &folder, const Check &check) const
    {
        QStringList theirs;
        for (const Check &other : checksOfOthers(m_project, m_ticket.slug, check.time)) {
            theirs += other.files.keys();
            for (const FileChange &change : other.changes)
                theirs.append(change.path);
        }
        if (theirs.isEmpty() || check.base.isEmpty())
            return 0;
        QStringList paths =
            changedFrom(Project::at(m_checkout.root), check.base).value_or(QStringList()) + check.uncommitted.keys();
        paths.removeDuplicates();
        paths.removeIf([&](const QString &path) {
            return !covers(folder, path) || !coversAny(theirs, path) || m_changes.contains(path) || isBookkeeping(path);
        });
        const Digests now = digestsIn(m_checkout, paths).value_or(Digests());
        const Digests committed = digestsAt(m_checkout, check.base, paths).value_or(Digests());
        Digest work = 0;
        for (const QString &path : std::as_const(paths))
            work ^=
                shareInFolder(path, now[path]) ^ shareInFolder(path, check.uncommitted.value(path, committed[path]));
        return work;
    }

    const Ticket &m_ticket;
    const Project &m_project;
    Checkout m_checkout;
    QMap<QString, FileChange> m_changes; ///< From before its first member touched each file to after its last did.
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
    const auto run = std::find_if(ticket.checks.crbegin(), ticket.checks.crend(), [&](const Check &check) {
        return check.event == Check::Tested && (check.builds > 0 || check.tests.passed() || !reviews.isEmpty());
    });
    if (run != ticket.checks.crend()) {
        MUSTER_LET(changed, scales.changedSince(*run));
        evidence.tests = changed.isEmpty() ? std::optional(run->tests) : std::nullopt;
    }
    MUSTER_LET(strays, scales.strays());
    evidence.strays = strays;
    evidence.paths = scales.measuredPaths();
    return {};
}

} // namespace muster::tickets
