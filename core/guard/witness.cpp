#include "core/guard/witness.h"

#include "core/guard/authorship.h"
#include "core/guard/newround.h"
#include "core/guard/snapshot.h"
#include "core/project/fileclass.h"
#include "core/tickets/evidence/record.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/reader.h"
#include "core/tickets/spec/specfiles.h"

namespace muster::guard {
namespace {

using tickets::Check;
using tickets::FileChange;

constexpr qsizetype kTurnDigits = 8;

QStringList snapshotKey(const HookInput &input)
{
    return {u"snapshot"_s, input.agentId};
}

bool writesCode(const QString &report)
{
    return reportKindOf(report) == ReportKind::Build || reportKindOf(report) == ReportKind::Tests;
}

} // namespace

Witness::Witness(const HookInput &input, const Project &project, const Team &team, const Role &member, Memory &memory)
    : m_input(input)
    , m_project(project)
    , m_team(team)
    , m_member(member)
    , m_memory(memory)
    , m_workflow(team)
    , m_report(m_workflow.roster().reportOf(member))
    , m_checkout(checkoutOfAgent(input, project))
    , m_writesCode(writesCode(m_report))
{}

std::optional<tickets::Ticket> Witness::openTicket(const QString &slug) const
{
    const auto row = tickets::logRowOf(m_project, slug);
    if (row && *row)
        return std::nullopt;
    tickets::Ticket ticket = tickets::readHistory(Copies(m_project, ticketPath(slug)), slug, m_workflow);
    return ticket.files.isEmpty() ? std::nullopt : std::optional(std::move(ticket));
}

Result<> Witness::record(Check check, const Assignment &call, const tickets::Ticket &ticket) const
{
    check.role = m_member.name;
    check.model = call.model.isEmpty() ? m_member.model() : call.model;
    check.turn = digestOf((call.call.isEmpty() ? m_input.agentId : call.call).toUtf8()).left(kTurnDigits);
    check.report = m_report;
    MUSTER_LET(observed,
               observe(check, m_project, ticket, m_writesCode ? m_checkout : checkoutOfCode(m_project, ticket)));
    return recordCheck(m_project, ticket.slug, observed);
}

Result<> Witness::noteStart(const QList<Assignment> &calls) const
{
    std::optional<Snapshot> snapshot;
    for (const Assignment &call : m_report.isEmpty() ? QList<Assignment>() : calls) {
        for (const QString &slug : call.tickets) {
            const std::optional<tickets::Ticket> ticket = openTicket(slug);
            if (!ticket)
                continue;
            if (!snapshot && m_writesCode && !m_checkout.gitDir.isEmpty()) {
                MUSTER_LET(taken, Snapshot::of(m_checkout));
                m_memory.store(snapshotKey(m_input), snapshot.emplace(taken).toText());
            }
            Check check{.event = Check::Started,
                        .round = int(std::ranges::count(ticket->steps, m_report, &tickets::Step::file)) + 1};
            for (const QString &path : snapshot ? snapshot->uncommitted.keys() : QStringList()) {
                if (tickets::coversAny(ticket->spec.files, path)
                    && check.uncommitted.size() < tickets::kMostFilesInCheck)
                    check.uncommitted.insert(path, snapshot->uncommitted[path]);
            }
            MUSTER_TRY(record(check, call, *ticket));
        }
    }
    return {};
}

// What changed in the checkout meanwhile, less all that may be somebody else's work.
Result<QList<FileChange>> Witness::changesFor(const tickets::Ticket &ticket, const Assignment &assignment,
                                              const RoleLimits &limits) const
{
    const std::optional<Snapshot> snapshot = Snapshot::fromText(m_memory.recall(snapshotKey(m_input)));
    if (!snapshot || snapshot->root != m_checkout.root)
        return {};
    MUSTER_LET(paths, snapshot->pathsChangedIn(m_checkout));
    const auto unlisted = std::ranges::stable_partition(
        paths, [&](const QString &path) { return tickets::coversAny(ticket.spec.files, path); });
    QStringList others(unlisted.begin(), unlisted.end());
    paths.resize(paths.size() - others.size());

    if (!others.isEmpty()) {
        const Authorship agent(subagentTranscript(m_input.transcript, m_input.agentId), m_team);
        const bool hadCompany = std::ranges::any_of(
            tickets::checksOfOthers(m_project, ticket.slug, snapshot->time), [&](const Check &check) {
                return writesCode(check.report)
                       && check.worktree == (m_checkout.isLinked ? m_checkout.name() : QString())
                       && check.turn != digestOf(assignment.call.toUtf8()).left(kTurnDigits);
            });
        const auto isNamed = namingOf(m_project, ticket);
        const FileClass leftovers(u"leftover"_s);
        others.removeIf([&](const QString &path) {
            const Authorship::Answer answer = agent.hasChanged(m_checkout.path(path));
            const bool isDoubtful =
                answer == Authorship::Perhaps && hadCompany && !(isInClass(path, u"test"_s) && isNamed(path));
            return answer == Authorship::No || isDoubtful || leftovers.holds(path);
        });
    }
    MUSTER_LET(changes, snapshot->changesTo(m_checkout, (others + paths).mid(0, tickets::kMostFilesInCheck)));
    for (FileChange &change : changes)
        change.isOutside = limits.objectTo({Location::Project, change.path, m_checkout.root}).has_value();
    return changes;
}

Result<> Witness::noteEnd(const Assignment &assignment, const std::optional<surfaces::SurfaceMap> &map) const
{
    for (const QString &slug : m_report.isEmpty() ? QStringList() : assignment.tickets) {
        const std::optional<tickets::Ticket> ticket = openTicket(slug);
        if (!ticket)
            continue;
        Check check{.event = Check::Ended, .round = newRoundOf(m_project, *ticket, m_report, assignment).number};
        // A prompt may name further tickets only for their background.
        if (check.round > 0 || assignment.tickets.size() == 1) {
            MUSTER_LET(limits, RoleLimits::load(m_project, m_team, m_member, assignment.tickets, map));
            MUSTER_LET(changes, changesFor(*ticket, assignment, limits));
            check.changes = changes;
        }
        MUSTER_TRY(record(check, assignment, *ticket));
    }
    m_memory.store(snapshotKey(m_input), {});
    return {};
}

} // namespace muster::guard
