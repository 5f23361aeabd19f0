#pragma once

#include "core/project/project.h"
#include "core/team/roster.h"
#include "core/tickets/spec/spec.h"

namespace muster::tickets {

/// Somebody who can be handed a ticket. The main conversation has no level.
struct Assignee
{
    QString role;
    std::optional<Level> level;

    bool operator==(const Assignee &) const = default;
};

/// What tickets need to know of a team. Safe to share between threads.
class Workflow
{
public:
    /// For the project's team file. Without one it is the default team, which is taken to have a test suite unless a
    /// Team block in CLAUDE.md says otherwise.
    [[nodiscard]] static Result<Workflow> load(const Project &project);

    explicit Workflow(const Team &team);

    [[nodiscard]] const Roster &roster() const { return m_roster; }
    [[nodiscard]] bool hasTests() const { return m_hasTests; }
    /// Whether a team file names a test command.
    [[nodiscard]] bool canVerify() const { return m_hasTests && m_knowsEveryRole; }
    /// Whether work is sent down with a BRIEF packet.
    [[nodiscard]] bool usesBriefs() const { return m_usesBriefs; }
    /// False where the team is only assumed, so that a spec may well name a role that roster() lacks.
    [[nodiscard]] bool knowsEveryRole() const { return m_knowsEveryRole; }

    [[nodiscard]] Assignee lead() const { return {m_lead}; }
    /// The lead where nobody has the duty.
    [[nodiscard]] Assignee seat(Duty duty) const { return m_seats.value(duty, lead()); }
    [[nodiscard]] bool hasSeat(Duty duty) const { return m_seats.contains(duty); }
    /// Those who judge every build: the reviewer, and the reviewers that the project added.
    [[nodiscard]] const QList<Assignee> &reviewers() const { return m_reviewers; }
    /// Nothing for a name that is not on the team.
    [[nodiscard]] std::optional<Assignee> member(const QString &name) const;

    /// The lowest rung at or above the level, else the top one.
    [[nodiscard]] Assignee builderAt(Level level) const;
    /// The next rung up; the lead above the top.
    [[nodiscard]] Assignee above(const Assignee &builder) const;
    /// Orders builders by their place on the ladder, the lead last.
    [[nodiscard]] int heightOf(const Assignee &builder) const;

private:
    Roster m_roster;
    QString m_lead;
    QStringList m_names;
    bool m_hasTests = true;
    bool m_usesBriefs = false;
    bool m_knowsEveryRole = true;
    QList<Assignee> m_ladder;
    QList<Assignee> m_reviewers;
    QMap<Duty, Assignee> m_seats;
};

constexpr int kDefaultAttempts = 2;

/// Who builds a spec first, and how: its Routing, with the gaps filled in.
struct Suggestion
{
    Level level = Level::Mid;
    QString role;
    bool chore = false;
    int attempts = kDefaultAttempts;
    QString reason; ///< For the level; a sentence.
};

/// Such a ticket has nothing that a tester could test.
[[nodiscard]] bool touchesOnlyDocuments(const Spec &spec);

[[nodiscard]] Suggestion suggestLevel(const Spec &spec, const Workflow &workflow);

} // namespace muster::tickets
