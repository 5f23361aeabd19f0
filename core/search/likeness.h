#pragma once

#include <QStringList>

namespace muster::search {

struct Likeness
{
    qsizetype first = 0;
    qsizetype second = 0;  ///< Always after `first`.
    double similarity = 0; ///< The cosine of their TF-IDF vectors, from 0 to 1.
};

/// The pairs of texts whose similarity is above `threshold`, most alike first.
[[nodiscard]] QList<Likeness> alikePairs(const QStringList &texts, double threshold);

} // namespace muster::search
