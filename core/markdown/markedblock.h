#pragma once

#include "core/base/result.h"

#include <optional>

/// A marked block is the part of a user's file that Muster maintains: the lines between `<!-- muster:NAME -->` and
/// `<!-- /muster:NAME -->`. A marker counts only alone on its line and outside code. claude-stuffer's count too.
namespace muster::markdown {

struct MarkedBlock
{
    int line = 0; ///< Of the opening marker.
    QString content;
    bool fromStuffer = false;
    /// From the start of the opening marker's line to the end of the closing marker, in the text.
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Fails, naming the line, on a lone, reversed or doubled marker.
[[nodiscard]] Result<std::optional<MarkedBlock>> findBlock(const QString &text, const QString &name);

/// `text` with the block replaced in place, or appended after a blank line.
[[nodiscard]] Result<QString> withBlock(const QString &text, const QString &name, const QString &content);

[[nodiscard]] Result<QString> withoutBlock(const QString &text, const QString &name);

} // namespace muster::markdown
