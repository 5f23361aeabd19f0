#pragma once

#include "core/guard/denials.h"
#include "core/guard/location.h"
#include "core/team/roster.h"
#include "core/team/surfaces/surfacemap.h"

namespace muster::guard {

/// The member of the team with that name or, failing that, the builder or reviewer on the map's roster.
[[nodiscard]] std::optional<Role> findMember(const Roster &roster, const std::optional<surfaces::SurfaceMap> &map,
                                             const QString &name);

/// Whether no subagent may change the file, or something in the folder: a spec, the team file, an agent file, the
/// map or the hook settings.
[[nodiscard]] bool holdsTeamFile(const Layout &layout, const Location &location, Write::Kind kind = Write::Change);

/// Which files one member may write, on the tickets that it was handed.
class RoleLimits
{
public:
    /// Fails where a builder's spec cannot be read.
    [[nodiscard]] static Result<RoleLimits> load(const Project &project, const Team &team, const Role &member,
                                                 const QStringList &tickets,
                                                 const std::optional<surfaces::SurfaceMap> &map);

    [[nodiscard]] const Role &member() const { return m_member; }
    /// False for a builder that may write anything but the team's files.
    [[nodiscard]] bool restrictsFiles() const;

    /// For one file. The team's files are holdsTeamFile()'s to judge.
    [[nodiscard]] Objection objectTo(const Location &file) const;
    /// For changing all of `files`, which leaves out the member's own records.
    [[nodiscard]] Objection objectToCount(const QStringList &files) const;
    /// Whether the file is the member's report, or another record that it keeps for the team.
    [[nodiscard]] bool isOwnRecord(const Location &file) const;

    /// Whether it is a listed source file, in which a tester may add tests and change nothing else.
    [[nodiscard]] bool allowsOnlyTestsIn(const Location &file) const;

    [[nodiscard]] const QString &report() const { return m_report; }

    /// Such as "reviewer writes only its own review.md".
    [[nodiscard]] QString remit() const;
    [[nodiscard]] QString advice() const;

private:
    RoleLimits(const Project &project, const Team &team, Role member, const Roster &roster);

    [[nodiscard]] bool isOwnTicketFile(const QString &name) const;
    [[nodiscard]] bool isAmong(const Location &file, const QStringList &listed) const;
    [[nodiscard]] Objection objectByDuty(const Location &file) const;
    [[nodiscard]] Objection objectBySurface(const Location &file) const;
    [[nodiscard]] Objection objectByCeiling(const Location &file) const;

    const Project &m_project;
    const Team &m_team;
    Role m_member;
    QString m_report;
    bool m_takesTurns;
    QStringList m_tickets;
    QStringList m_scope;
    std::optional<surfaces::SurfaceMap> m_map;
};

} // namespace muster::guard
