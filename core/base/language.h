#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace muster {

inline const QString kSourceLanguage = u"en"_s;

/// The codes of the languages that Muster speaks.
[[nodiscard]] QStringList languages();

/// Translates from now on into the language with that code or, with an empty one, the system's.
void installLanguage(const QString &code);

} // namespace muster
