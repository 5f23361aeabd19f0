#pragma once

#include "core/project/ancestry.h"
#include "core/project/syncpoint.h"

namespace muster {

/// A file in one checkout.
struct Copy
{
    Checkout checkout;
    QByteArray bytes;
    std::optional<QString> text; ///< Nothing where the checkout has no such file.
    qint64 modified = 0;
};

/// What the copies of a file say together.
struct Combined
{
    std::optional<QString> text; ///< Nothing where only stale copies are left.
    QList<Checkout> authors;     ///< Those whose changes count.
};

/// Starts from the sync point, and takes in each copy by how it differs from what it grew from. Home's copy is the
/// first.
[[nodiscard]] Result<Combined> combineCopies(const QString &path, const QList<Copy> &copies, const SyncPoint &syncPoint,
                                             Ancestry &ancestry);

} // namespace muster
