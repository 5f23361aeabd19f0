#pragma once

#include "core/staffing/generation/generatedfile.h"
#include "core/team/team.h"

/// The skills and slash commands that a team has, each by its name.
namespace muster::generation {

inline const QString kSkillsFolder = u".claude/skills"_s;
inline const QString kCommandsFolder = u".claude/commands"_s;

/// Their frontmatter has only keys of the Agent Skills spec.
[[nodiscard]] QMap<QString, GeneratedFile> skillFiles(const Team &team);

/// They are called as /muster:NAME, so none hides a command of Claude Code's own.
[[nodiscard]] QMap<QString, GeneratedFile> commandFiles(const Team &team);

} // namespace muster::generation
