#pragma once

#include "core/guard/denials.h"

/// What a hook prints to have Claude Code do something.
namespace muster::guard {

[[nodiscard]] QString refusal(const Denial &denial);
/// At a stop: the agent goes on, and is told these.
[[nodiscard]] QString sendingBack(const QList<Denial> &denials);
[[nodiscard]] QString moreContext(const QString &event, const QString &text, const QString &warning = {});
[[nodiscard]] QString warningToUser(const QString &cause);

[[nodiscard]] Denial uncheckedBecause(const Error &error);

} // namespace muster::guard
