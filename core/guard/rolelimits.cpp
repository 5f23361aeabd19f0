#include "core/guard/rolelimits.h"

#include "core/claude/agent.h"
#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/guard/companions.h"
#include "core/project/fileclass.h"
#include "core/tickets/reader.h"
#include "core/tickets/records/decisions.h"
#include "core/tickets/records/handoffs.h"
#include "core/tickets/spec/specfiles.h"

#include <QDir>

namespace muster::guard {
namespace {

constexpr qsizetype kMostFilesNamed = 8;

// What lies below the tickets' folder: the slug, then the file.
QStringList partsInTickets(const Layout &layout, const Location &file)
{
    return file.area == Location::Project ? layout.ticketPartsOf(file.path) : QStringList();
}

QString namesOf(const QStringList &files)
{
    return files.mid(0, kMostFilesNamed).join(u", "_s) + (files.size() > kMostFilesNamed ? u", …"_s : QString());
}

} // namespace

std::optional<Role> findMember(const Roster &roster, const std::optional<surfaces::SurfaceMap> &map,
                               const QString &name)
{
    std::optional<Role> member = roster.find(name);
    const surfaces::RosterRow *row = map ? map->row(name) : nullptr;
    if (row && !member)
        member = Role{.name = name};
    if (row && row->reviewer && member->duty == Duty::Builder)
        member->duty = Duty::Reviewer;
    return member;
}

bool holdsTeamFile(const Layout &layout, const Location &location, Write::Kind kind)
{
    if (location.area == Location::Unknown)
        return false;
    const QString path = location.absolute();
    const bool takesContents = Write::removes(kind);
    QStringList guarded;
    if (location.area == Location::Project) {
        const QStringList parts = partsInTickets(layout, location);
        if (parts.size() == 2 && parts[1].compare(tickets::kSpecFile, Qt::CaseInsensitive) == 0)
            return true;
        if (takesContents && (isInside(layout.ticketsFolder, location.path) || parts.size() == 1)
            && QFileInfo(path).isDir() && QFileInfo::exists(location.checkout + u'/' + layout.ticketsFolder))
            return true;
        for (const QString &file :
             {kTeamFile, kAgentsFolder, kSharedSettingsFile, kLocalSettingsFile, surfaces::surfaceMapPath()})
            guarded << QDir(location.checkout).filePath(file) << resolvePath(QDir(location.checkout).filePath(file));
    } else {
        guarded = {resolvePath(userAgentsFolder()), resolvePath(claudeConfigDir() + u"/settings.json"_s),
                   resolvePath(stateDir())};
    }
    return std::ranges::any_of(guarded, [&](const QString &each) {
        return isInside(path, each) || (takesContents && isInside(each, path) && QFileInfo::exists(each));
    });
}

RoleLimits::RoleLimits(const Project &project, const Team &team, Role member, const Roster &roster)
    : m_project(project)
    , m_team(team)
    , m_member(std::move(member))
    , m_report(roster.reportOf(m_member))
    , m_takesTurns(roster.takesTurns(m_member.name))
{}

Result<RoleLimits> RoleLimits::load(const Project &project, const Team &team, const Role &member,
                                    const QStringList &tickets, const std::optional<surfaces::SurfaceMap> &map)
{
    RoleLimits limits(project, team, member, Roster(team));
    limits.m_tickets = tickets;
    limits.m_map = map;
    for (const QString &slug : member.duty == Duty::Builder || member.duty == Duty::Tester ? tickets : QStringList()) {
        MUSTER_LET(spec, tickets::readSpec(project, slug));
        limits.m_scope += spec.files;
    }
    return limits;
}

bool RoleLimits::restrictsFiles() const
{
    return m_member.duty != Duty::Builder || !m_tickets.isEmpty() || !m_member.owns.isEmpty() || m_map
           || !m_member.ceiling.isEmpty();
}

bool RoleLimits::isOwnTicketFile(const QString &name) const
{
    const bool isReport = tickets::reportKindOf(name).has_value();
    if (name == m_report || !name.endsWith(u".md"))
        return true; // Its report, or a proof such as a screenshot.
    if (m_member.duty == Duty::Committer)
        return isReport; // It brings them over from a worktree.
    return m_member.duty == Duty::Planner && !isReport && name.endsWith(u".md");
}

bool RoleLimits::isOwnRecord(const Location &file) const
{
    if (file.area != Location::Project)
        return false;
    if (const QStringList parts = partsInTickets(m_project.layout(), file); parts.size() > 1)
        return (m_tickets.isEmpty() || m_tickets.contains(parts[0])) && isOwnTicketFile(parts.mid(1).join(u'/'));
    if (file.path == m_project.layout().factsFile())
        return m_member.duty == Duty::Scout;
    if (file.path == m_project.layout().logFile() || file.path == kBacklogFile)
        return m_member.duty == Duty::Manager;
    return (file.path == records::kHandoffLog && m_team.follows(u"handoff-log"_s))
           || (file.path == records::kDecisionLog && m_team.follows(u"decision-log"_s)
               && m_member.duty != Duty::Reviewer);
}

bool RoleLimits::isAmong(const Location &file, const QStringList &listed) const
{
    if (file.area == Location::Project && tickets::coversAny(listed, file.path))
        return true;
    // An entry may be absolute, start at the home folder, or be a link.
    return std::ranges::any_of(listed, [&](const QString &entry) {
        const Location real =
            locate(m_project, entry.startsWith(u"~/") ? QDir::homePath() + entry.mid(1)
                                                      : Call{.folder = m_project.root()}.absolute(entry));
        return real.area == file.area && (real.path.isEmpty() || tickets::covers(real.path, file.path));
    });
}

bool RoleLimits::allowsOnlyTestsIn(const Location &file) const
{
    return m_member.duty == Duty::Tester && isInClass(file.path, u"holds-tests"_s) && !isInClass(file.path, u"test"_s)
           && isAmong(file, m_scope) && !isAmong(file, m_member.owns);
}

QString RoleLimits::remit() const
{
    const QString owned = m_member.owns.isEmpty() ? QString() : u" and what it owns (%1)"_s.arg(namesOf(m_member.owns));
    const QString folder = m_project.layout().ticketPath(m_tickets.value(0, u"<slug>"_s)) + u'/';
    switch (m_member.duty) {
    case Duty::Builder:
        return u"%1 writes only its report%2"_s.arg(m_member.name, owned);
    case Duty::Tester:
        return u"%1 writes only tests and %2%3%4"_s.arg(m_member.name, folder, m_report, owned);
    case Duty::Reviewer:
        return u"%1 writes only %2%3%4"_s.arg(m_member.name, folder, m_report, owned);
    case Duty::Scout:
        return u"%1 writes only %2%3 and %4%5"_s.arg(m_member.name, folder, m_report, m_project.layout().factsFile(),
                                                     owned);
    case Duty::Manager:
        return u"%1 writes only %2 and %3%4"_s.arg(m_member.name, kBacklogFile, m_project.layout().logFile(), owned);
    case Duty::Planner:
        return u"%1 writes only its documents in %2%3"_s.arg(m_member.name, folder, owned);
    case Duty::Committer:
        return u"%1 changes only git state%2"_s.arg(m_member.name, owned);
    }
    return {};
}

QString RoleLimits::advice() const
{
    return u"Stop and report what is needed, for the %1 to hand on."_s.arg(m_team.preset().lead);
}

Objection RoleLimits::objectByDuty(const Location &file) const
{
    if (m_member.duty == Duty::Builder && !m_tickets.isEmpty()) {
        if (isAmong(file, m_scope) || (file.area == Location::Project && isCompanion(file.path, m_scope)))
            return {};
        return Denial{
            Rule::Scope, file.shown(),
            u"%1 is not under Files in the spec of %2 (%3). Stop and report BLOCKED with \"Cause: scope\", so that the %4 can amend the spec."_s
                .arg(file.shown(), m_tickets.join(u" or "_s),
                     m_scope.isEmpty() ? u"it names no path"_s : namesOf(m_scope), m_team.preset().lead)};
    }
    const bool builds = m_member.duty == Duty::Builder;
    // Where there is a map, it says what a builder owns.
    if (builds && (m_member.owns.isEmpty() || (m_map && m_map->surface(m_member.name))))
        return {};
    if (!file.isVague() && isAmong(file, m_member.owns))
        return {};
    if (m_member.duty == Duty::Tester && file.area == Location::Project
        && !isInside(file.path, m_project.layout().ticketsFolder)
        && (isInClass(file.path, u"test"_s) || allowsOnlyTestsIn(file)))
        return {};

    return Denial{Rule::Duty, file.shown(), u"%1, not %2. %3"_s.arg(remit(), file.shown(), advice())};
}

Objection RoleLimits::objectBySurface(const Location &file) const
{
    if (!m_map || m_member.duty != Duty::Builder || file.area != Location::Project)
        return {};
    const surfaces::Surface *own = m_map->surface(m_member.name);
    // A ticket climbs the ladder whoever owns its files, so a rung with no surface goes by the spec.
    if (m_takesTurns && !m_scope.isEmpty() && !(own && own->claimsAnything()))
        return {};

    const QStringList owners = m_map->ownersOf(file.path);
    // A builder that the map does not know, such as the bench's, is bound only where the team works by surface.
    if (owners.contains(m_member.name) || !(own || m_map->row(m_member.name) || m_team.follows(u"surfaces"_s)))
        return {};
    if (owners.isEmpty())
        return Denial{Rule::Surface, file.shown(),
                      u"%1 is on nobody's surface in %2. Stop and ask the %3 to give it an owner."_s.arg(
                          file.shown(), m_map->path, m_team.preset().lead)};
    return Denial{Rule::Surface, file.shown(),
                  u"%1 belongs to %2, not to %3 (%4). Hand the change off to %2 in your report."_s.arg(
                      file.shown(), owners.join(u" and "_s), m_member.name, m_map->path)};
}

Objection RoleLimits::objectByCeiling(const Location &file) const
{
    for (const QString &area : m_member.ceiling.forbidden) {
        if (file.area == Location::Project && isInClass(file.path, area) && !isInClass(file.path, u"test"_s)
            && !isInClass(file.path, u"prose"_s))
            return Denial{
                Rule::Ceiling, file.shown(),
                u"%1 counts as %2 work, which is above the ceiling of %3. Stop and hand the task up in your report."_s
                    .arg(file.shown(), area, m_member.name)};
    }
    return {};
}

Objection RoleLimits::objectTo(const Location &file) const
{
    if (file.area == Location::Scratch || isOwnRecord(file))
        return {};
    for (const auto rule : {&RoleLimits::objectByCeiling, &RoleLimits::objectBySurface, &RoleLimits::objectByDuty}) {
        if (Objection objection = (this->*rule)(file))
            return objection;
    }
    return {};
}

Objection RoleLimits::objectToCount(const QStringList &files) const
{
    const int most = m_member.ceiling.files;
    if (most == 0 || files.size() <= most)
        return {};
    return Denial{
        Rule::Ceiling, files[most],
        u"The ceiling of %1 is %2 %3 (%4), and %5 would be one more. Stop and hand the task up in your report."_s.arg(
            m_member.name, QString::number(most), most == 1 ? u"file"_s : u"files"_s, namesOf(files.first(most)),
            files[most])};
}

} // namespace muster::guard
