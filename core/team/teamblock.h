#pragma once

#include "core/markdown/markedblock.h"

namespace muster {

// The names of Muster's marked blocks in CLAUDE.md.
inline const QString kTeamBlock = u"team"_s;
inline const QString kRulesBlock = u"rules"_s;
/// In AGENTS.md and its like, for other tools.
inline const QString kExportBlock = u"export"_s;

/// The CLAUDE.md that holds the project's Team block, or would get it: at the root, or in .claude/. Absolute.
[[nodiscard]] QString instructionsPath(const QString &root);
[[nodiscard]] QString userInstructionsPath();

/// The block as it is on disk; nothing where the file or the block is missing.
[[nodiscard]] Result<std::optional<markdown::MarkedBlock>> readBlock(const QString &path, const QString &name);

} // namespace muster
