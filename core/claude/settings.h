#pragma once

#include "core/base/result.h"

namespace muster {

// Claude Code's settings for a project: the team's, and this machine's.
inline const QString kSharedSettingsFile = u".claude/settings.json"_s;
inline const QString kLocalSettingsFile = u".claude/settings.local.json"_s;

} // namespace muster
