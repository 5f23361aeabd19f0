#pragma once

#include "core/team/roster.h"

/// The words that Claude Code reads, rendered from the catalog's templates. None holds a date or a machine's path.
namespace muster::generation {

/// The same file for all of a user's projects, or one that knows this project.
enum class Scope { User, Project };

/// What the main conversation routes by.
[[nodiscard]] QString agentDescription(const Team &team, const Role &member, Scope scope = Scope::Project);
[[nodiscard]] QString agentPrompt(const Team &team, const Role &member, Scope scope = Scope::Project);
/// Frontmatter and prompt, without the mark.
[[nodiscard]] QString agentFileText(const Team &team, const Role &member, Scope scope = Scope::Project);

// The contents of the two blocks in CLAUDE.md, without their markers.
[[nodiscard]] QString teamBlockText(const Team &team);
[[nodiscard]] QString routingRuleText(const Team &team);

/// The variables of the Team block, the routing rule and the practices' templates.
[[nodiscard]] Json teamValues(const Team &team);

/// What the team adds to every turn of the main conversation: both blocks and the descriptions of its members and
/// skills.
[[nodiscard]] int tokensPerTurn(const Team &team);
/// At four characters a token, which is usual for English.
[[nodiscard]] int estimateTokens(const QString &text);

} // namespace muster::generation
