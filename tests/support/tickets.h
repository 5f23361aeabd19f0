#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// A complete spec. `more` goes at its end.
[[nodiscard]] QByteArray specOf(const QByteArray &title, const QByteArrayList &files = {"main.go"},
                                const QByteArray &more = {});

/// A build and a review as the prompts teach them.
[[nodiscard]] QByteArray buildOf(int number, const QByteArray &level, const QByteArray &verdict,
                                 const QByteArray &cause = {});
[[nodiscard]] QByteArray reviewOf(int build, const QByteArray &verdict, const QByteArray &cause = {});

/// Appends to a file of a ticket, creating it if need be.
void addToTicket(const Sandbox &sandbox, const QString &slug, const QString &file, const QByteArray &text);

} // namespace muster::test
