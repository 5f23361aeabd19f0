#pragma once

#include "core/guard/shell/effects.h"

namespace muster::guard::shell {

/// What a program leaves to others to do.
struct Delegation
{
    QList<Call> calls;
    QString script; ///< For a shell to run, with `scriptArguments` from $0 on.
    QStringList scriptArguments;
    QString output = kUnknown;
};

/// Adds what resources/guard/programs.json says that the call writes. A program that is not there writes nothing.
[[nodiscard]] Delegation addProgramEffects(const Call &call, Effects &effects);

/// Whether the call starts a test runner that resources/guard/programs.json knows.
[[nodiscard]] bool isTestRunner(const Call &call);

} // namespace muster::guard::shell
