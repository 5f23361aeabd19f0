#pragma once

#include <QCoreApplication>

namespace muster {

/// Translation for code outside a QObject: `Tr::tr("…")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(muster::Tr)
};

} // namespace muster
