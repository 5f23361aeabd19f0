#pragma once

#include <QString>

namespace muster {

/// UTF-8, or what a byte-order mark names. The text has no mark, "\n" for every line end, and U+FFFD for bad bytes.
[[nodiscard]] QString decodeText(const QByteArray &bytes);

/// False where decodeText() had to replace something.
[[nodiscard]] bool decodesCleanly(const QByteArray &bytes);

/// `text` saved the way `original` was: same encoding and byte-order mark, unchanged lines byte for byte (even
/// those that do not decode), and new lines with the file's usual line end.
[[nodiscard]] QByteArray encodeLike(const QByteArray &original, const QString &text);

} // namespace muster
