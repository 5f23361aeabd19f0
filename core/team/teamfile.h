#pragma once

#include "core/team/team.h"

namespace muster {

/// `team` with the answers of an answers file or a team file laid over it. Keys that mean nothing go to `warnings`.
///
/// Answers that name a `kind` or `roles` describe the whole line-up, so what they leave out of it starts afresh:
/// the kind's roles, no add-ons, no custom roles. Any other answers change only what they name.
[[nodiscard]] Result<Team> applyAnswers(Team team, const Json &answers, QStringList *warnings = nullptr);

/// The project's team file, or nothing where it has none.
[[nodiscard]] Result<std::optional<Team>> loadTeam(const QString &root);

[[nodiscard]] QString teamFileText(const Team &team);

} // namespace muster
