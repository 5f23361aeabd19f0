#pragma once

#include "core/base/json.h"
#include "core/claude/level.h"

#include <optional>

namespace muster {

/// What a role does on a ticket, and so what it may write.
enum class Duty {
    Builder,
    Tester,
    Reviewer,
    Scout,
    Manager,   ///< Keeps the backlog, the log and the handoffs.
    Planner,   ///< Writes documents in a ticket's folder, the spec aside.
    Committer, ///< Changes git state and nothing else.
};

/// The work that is above a role, however sure of it the role is.
struct Ceiling
{
    int files = 0;         ///< The most it may change; 0 for any number.
    QStringList forbidden; ///< Among ceilingAreas().

    [[nodiscard]] bool isEmpty() const { return files == 0 && forbidden.isEmpty(); }
};

/// A job in the catalog or, with a preset's and the team's changes on top, a member of a team.
struct Role
{
    QString id;   ///< In the catalog; empty for a custom role.
    QString name; ///< What Claude Code calls the agent.
    QString title;
    QString group;
    QString keywords; ///< Further words that `muster route` knows it by. They cost no tokens.
    QString workflow; ///< The id of the skill that it usually follows.
    QString summary;  ///< One sentence: its row in the Team block.
    QString use;      ///< When work should be routed to it.
    Duty duty = Duty::Builder;
    Level level = Level::Mid;
    QString tier;
    QString modelOverride;
    std::optional<QStringList> toolsOverride;
    QString isolation;
    QStringList owns;
    QStringList knows;
    QString never;
    QString done;
    Ceiling ceiling;
    QString authority;
    QString readingBudget;
    QString rules; ///< Markdown.

    [[nodiscard]] QString model() const;
    [[nodiscard]] QStringList tools() const;
};

/// Sets the fields that `changes` names: the keys of a role's frontmatter, a preset's bench, `custom_roles` and
/// `role_changes` alike. Other keys are passed over.
[[nodiscard]] Result<> applyChanges(Role &role, const Json &changes);
[[nodiscard]] QStringList roleChangeKeys();

[[nodiscard]] QStringList ceilingAreas();

[[nodiscard]] QString nameOf(Duty duty);

} // namespace muster
