#pragma once

#include "core/base/result.h"

namespace muster {

/// Who wrote a file, going by the comment on the first line of its body.
enum class Origin {
    Foreign,   ///< It has no mark.
    Stuffer,   ///< claude-stuffer; whether it was edited since cannot be told.
    Generated, ///< Muster, and it still matches the checksum in the mark.
    Edited,    ///< Muster, and then somebody changed it.
};

[[nodiscard]] Origin originOf(const QString &text);

/// `text` with a mark that holds its checksum, below any frontmatter.
[[nodiscard]] QString withMark(const QString &text);
/// The same, in a TOML comment on the first line.
[[nodiscard]] QString withTomlMark(const QString &text);
[[nodiscard]] QString withoutMark(const QString &text);

/// `edited` with the mark of `generated`: an edit of that text.
[[nodiscard]] QString withMarkOf(const QString &edited, const QString &generated);

/// Whether the mark in `text` is the one that `generated` was given.
[[nodiscard]] bool grewFrom(const QString &text, const QString &generated);

} // namespace muster
