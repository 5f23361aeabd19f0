#pragma once

#include "core/staffing/detection/part.h"

namespace muster::detection {

struct LanguageUse
{
    const Language *language = nullptr;
    qsizetype files = 0;
    double volume = 0;     ///< Estimated bytes, each weighed by its language and zone.
    bool declared = false; ///< A manifest at the root stands for it.
};

/// Largest first. Sizes are estimated from a sample of each language's files.
[[nodiscard]] QList<LanguageUse> measureLanguages(const Tree &tree, const Part &root);

/// Those worth naming for a project of this kind, the main one first.
[[nodiscard]] QList<LanguageUse> namedLanguages(const QList<LanguageUse> &uses, const QString &kind);

} // namespace muster::detection
