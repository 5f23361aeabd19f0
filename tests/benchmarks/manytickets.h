#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// Paragraphs of made-up engineering prose, about `bytes` long, the same for the same seed.
[[nodiscard]] QByteArray proseOf(qsizetype bytes, quint32 seed);

/// Tickets "ticket-1" and up, spread over every stage, of about 2 KB each. Returns each one's files, joined.
QByteArrayList writeManyTickets(const Sandbox &sandbox, int count);

} // namespace muster::test
