#pragma once

#include <QByteArray>

namespace muster::guard {

/// Answers one event of Claude Code: `input` is the hook's standard input, and the result its standard output. An
/// empty one leaves the call to Claude Code's own permissions, which the guard never grants. Needs no QCoreApplication.
[[nodiscard]] QByteArray answerHook(const QByteArray &input);

} // namespace muster::guard
