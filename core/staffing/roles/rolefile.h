#pragma once

#include "core/claude/agent.h"
#include "core/team/team.h"

/// The text of one role's file, as the role editor changes it.
namespace muster::roles {

/// The team's member that this file is for; nothing for a hand-written agent.
[[nodiscard]] std::optional<Role> memberOf(const Agent &agent, const std::optional<Team> &team);

/// One line on what the agent does: its row in the Team block unless its description was reworded.
[[nodiscard]] QString summaryOf(const Agent &agent, const std::optional<Team> &team);

/// The model and the tools, as changes for applyChanges(), where the file was edited to say others than the team does.
[[nodiscard]] Json driftOf(const Agent &agent, const Role &member, const Team &team);

/// What follows the frontmatter, without Muster's mark.
[[nodiscard]] QString promptOf(const QString &text);

/// `text` with the edit from `before` to `after` made in its prompt. Fails where the prompt has since been changed in
/// the same place.
[[nodiscard]] Result<QString> withPromptEdit(const QString &text, const QString &before, const QString &after);

/// `text` with the labelled lines, such as "Never touch: …", that differ between two generated prompts set as the
/// later has them. For a prompt in somebody's own words, which no merge could follow.
[[nodiscard]] QString withLimitsStated(const QString &text, const QString &promptBefore, const QString &promptAfter);

struct Carried
{
    QString text;
    /// The prompt was edited just where it should change, so only its labelled lines followed.
    bool promptKept = false;
};

/// Makes in `text`, a file that may have been edited, the change from one generated text to another. The frontmatter
/// changes key by key, so that other keys and comments stay.
[[nodiscard]] Carried carryOver(const QString &text, const QString &generatedBefore, const QString &generatedAfter);

} // namespace muster::roles
