#pragma once

#include "core/guard/shell/effects.h"

namespace muster::guard::shell {

/// What a patch changes: the one in `patchFiles`, else in the call's input, applied in `folder`. One vague write where
/// it cannot be read.
[[nodiscard]] QList<Write> writesOfPatch(const Call &call, const QStringList &patchFiles, const QString &folder);

} // namespace muster::guard::shell
