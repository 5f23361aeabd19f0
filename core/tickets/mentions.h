#pragma once

#include <QStringList>

#include <functional>

namespace muster::tickets {

/// The tickets that a prompt names by their folder, else as "ticket <slug>", in order.
[[nodiscard]] QStringList slugsNamedIn(const QString &prompt, const std::function<bool(const QString &)> &isTicket);

} // namespace muster::tickets
