#pragma once

#include "core/team/reportfiles.h"
#include "core/team/team.h"

namespace muster {

/// Who a team's answers put on it. Members are resolved when asked for, so that finding one costs one.
class Roster
{
public:
    explicit Roster(const Team &team);

    /// The preset's bench, then the project's own roles.
    [[nodiscard]] QList<Role> members() const { return bench() + projectRoles(); }
    [[nodiscard]] QList<Role> bench() const;
    [[nodiscard]] QList<Role> projectRoles() const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] std::optional<Role> find(const QString &name) const;

    /// What the main conversation is called, such as "architect".
    [[nodiscard]] QString lead() const { return m_team.preset().lead; }
    /// The builders that failures climb through, lowest first.
    [[nodiscard]] QList<Role> ladder() const;
    /// Whether the member is one of several rungs, which take turns on the same files.
    [[nodiscard]] bool takesTurns(const QString &name) const;
    /// The member who has this duty on every ticket, or empty where the team has none.
    [[nodiscard]] QString seat(Duty duty) const;
    /// The file in a ticket's folder that the member appends to, or empty where it has none.
    [[nodiscard]] QString reportOf(const Role &member) const;
    /// False for a bench role that the project takes, unchanged, from the user's Claude folder.
    [[nodiscard]] bool livesInProject(const Role &member) const;

private:
    struct Place
    {
        QString name;
        QString catalogId;
        Json changes;
        bool onBench = false;
    };

    [[nodiscard]] Role resolve(const Place &place) const;
    [[nodiscard]] QList<Role> resolveAll(bool onBench) const;

    Team m_team;
    QList<Place> m_places;
};

/// Refuses a team that cannot be written: an unknown or repeated role, a bad name, a value of the wrong type.
[[nodiscard]] Result<> validateTeam(const Team &team);

/// Refuses a name that a new custom role cannot have on this team.
[[nodiscard]] Result<> validateNewRoleName(const Team &team, const QString &name);

} // namespace muster
