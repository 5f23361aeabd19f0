#pragma once

#include "core/guard/shell/effects.h"

/// The files named by a text that a command carries: a patch, or a few lines of another language.
namespace muster::guard::shell {

/// For the patch in `patchFiles`, else in the call's input, applied in `folder`. One vague write where it cannot be
/// read.
[[nodiscard]] QList<Write> writesOfPatch(const Call &call, const QStringList &patchFiles, const QString &folder);

/// For the usual calls of Python, Node, Ruby, Perl, PHP and awk, where the path is a literal or a variable set to one.
[[nodiscard]] QList<Write> writesOfCode(const Call &call, const QString &code);

} // namespace muster::guard::shell
