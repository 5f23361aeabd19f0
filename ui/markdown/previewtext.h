#pragma once

#include "core/markdown/blocks.h"

#include <QTextDocument>

#include <memory>

namespace muster::ui {

/// A block's text, styled for the theme and wrapped at `width`. It reads no file but the project's images.
[[nodiscard]] std::unique_ptr<QTextDocument> makePreviewText(const markdown::Block &block, const QFont &font,
                                                             int width);

/// The words between two positions, with tabs between a table's cells.
[[nodiscard]] QString plainTextBetween(QTextDocument &text, int start, int end);

} // namespace muster::ui
