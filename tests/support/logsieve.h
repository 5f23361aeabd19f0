#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// A small Go tool with tests, documents and a deployment script.
void writeLogsieve(const Sandbox &sandbox);

/// Answers that staff it with a role from its kind, an add-on and a custom role.
[[nodiscard]] QByteArray logsieveAnswers();

} // namespace muster::test
