#pragma once

#include <QStringList>

#include "core/project/layout.h"
#include <functional>

namespace muster::tickets {

/// The tickets that a prompt names by their folder, else as "ticket <slug>", in order.
[[nodiscard]] QStringList slugsNamedIn(const QString &prompt, const Layout &layout,
                                       const std::function<bool(const QString &)> &isTicket);

/// `text` with `to` wherever `from` stands as a whole slug, in any letter case.
[[nodiscard]] QString withSlugReplaced(QString text, const QString &from, const QString &to);

} // namespace muster::tickets
