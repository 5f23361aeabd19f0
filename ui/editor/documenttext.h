#pragma once

#include "core/files/lineedits.h"

#include <QTextDocument>

/// Getting text into and out of a QTextDocument unchanged, which its own functions do not.
namespace muster::ui {

/// With "\n" line ends. Unlike toPlainText(), it keeps no-break spaces.
[[nodiscard]] QString textOf(const QTextDocument &document);

/// Replaces everything, and forgets the undo history.
void loadText(QTextDocument &document, const QString &text);

/// Whether textOf() would give `text` back. Only a few of Unicode's noncharacters prevent it.
[[nodiscard]] bool survivesEditing(const QString &text);

/// As one undo step, or as part of the last. Cursors stay with their text. `edits` are in order and do not overlap.
void applyEdits(QTextDocument &document, const QList<TextEdit> &edits, bool joinLastStep = false);

} // namespace muster::ui
