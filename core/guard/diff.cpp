#include "core/guard/diff.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/guard/rolelimits.h"
#include "core/project/changes.h"
#include "core/project/fileclass.h"
#include "core/project/git.h"
#include "core/team/catalog/fields.h"
#include "core/team/teamfile.h"
#include "core/tickets/reader.h"

namespace muster::guard {
namespace {

Result<Role> memberToCheck(const QString &name, const Roster &roster, const std::optional<surfaces::SurfaceMap> &map)
{
    if (name == surfaces::kOrchestrator || name == roster.lead())
        return fail(Tr::tr("%1 is the main conversation, which has no limits to check").arg(name));
    if (const std::optional<Role> member = findMember(roster, map, name))
        return *member;
    QStringList names = roster.names();
    for (const surfaces::RosterRow &row : map ? map->roster : QList<surfaces::RosterRow>())
        names.append(row.id);
    names.removeDuplicates();
    return fail(Tr::tr("no such role: %1").arg(unknownValueMessage(name, names)), Error::NotFound);
}

// Before there is a team file, the map alone says who is on the team.
Team teamOfMap(const surfaces::SurfaceMap &map)
{
    Team team;
    for (const QString &name : Roster(team).names())
        team.roleChanges[name.toStdString()] = {{"retired", true}};
    team.setPractice(u"surfaces"_s, !map.surfaces.isEmpty());
    return team;
}

} // namespace

Result<DiffReport> checkDiff(const Project &project, const DiffQuery &query)
{
    MUSTER_LET(map, surfaces::loadSurfaceMap(project.teamRoot()));
    MUSTER_LET(staffed, loadTeam(project.teamRoot()));
    const Team team = staffed ? *staffed : map ? teamOfMap(*map) : Team();
    MUSTER_LET(member, memberToCheck(query.role, Roster(team), map));

    bool testsAreTesters = false;
    QString builtWhere;
    if (!query.ticket.isEmpty()) {
        MUSTER_LET(ticket, tickets::readTicket(project, query.ticket, tickets::Workflow(team)));
        if (member.duty == Duty::Builder && ticket.spec.files.isEmpty())
            return fail(Tr::tr("%1/%2 lists no path under Files").arg(ticket.folder, tickets::kSpecFile));
        if (const tickets::TicketFile *build = ticket.file(reportFileOf(ReportKind::Build));
            build && member.duty == Duty::Builder)
            builtWhere = build->worktree;
        testsAreTesters = member.duty == Duty::Builder && ticket.lastStep(tickets::ReportKind::Tests);
    }
    MUSTER_LET(limits, RoleLimits::load(project, team, member, query.ticket.split(u'/', Qt::SkipEmptyParts), map));
    if (!limits.restrictsFiles())
        return fail(Tr::tr("there is no %1 and %2 has no limits of its own, so there is nothing to check; name a "
                           "ticket with --ticket")
                        .arg(surfaces::surfaceMapPath(), member.name),
                    Error::NotFound);

    DiffReport report{.hasMap = map.has_value()};
    const QString authority = map && map->row(member.name) ? map->row(member.name)->authority : member.authority;
    report.gate = authority == surfaces::RosterRow().authority ? QString() : authority;
    MUSTER_LET(paths, changedPaths(project, query.base));
    if (!builtWhere.isEmpty()) {
        // A name such as HEAD means another commit over there.
        MUSTER_LET(base, query.base.isEmpty() ? QString() : commitNamed(project.root(), query.base));
        MUSTER_LET(there, changedPaths(Project::at(builtWhere), base));
        paths += there;
        paths.sort();
        paths.removeDuplicates();
    }
    paths.removeIf([&](const QString &path) {
        return isInside(path, project.layout().ticketsFolder) || isInside(path, kWorktreesFolder)
               || path == kBacklogFile;
    });
    QStringList counted;
    for (const QString &path : std::as_const(paths)) {
        const Location file{Location::Project, path, project.root()};
        Objection objection = limits.objectTo(file);
        if (limits.isOwnRecord(file) || (objection && testsAreTesters && isInClass(path, u"test"_s)))
            continue;
        report.changed.append(path);
        if (!objection)
            objection = limits.objectToCount(counted << path);
        if (objection)
            report.violations.append({path, objection->rule, map ? map->ownersOf(path) : QStringList()});
    }
    return report;
}

} // namespace muster::guard
