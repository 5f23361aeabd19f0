#pragma once

#include <QStringList>

/// Putting a user's words into Markdown so that they stay words.
namespace muster::markdown {

/// On one line, and unable to open a comment, a tag or a CLAUDE.md import. Code spans and emphasis are left to mean
/// what the writer meant.
[[nodiscard]] QString inlineText(const QString &text);

/// As inlineText(), but it reads as typed: the underscores of "__init__.py" and any backticks stay.
[[nodiscard]] QString literalText(const QString &text);

/// The words that inlineText() was given.
[[nodiscard]] QString unescaped(const QString &text);

/// As inlineText(), for a cell of a table.
[[nodiscard]] QString tableCell(const QString &text);

/// On one line, between as many backticks as it takes.
[[nodiscard]] QString codeSpan(const QString &text);

/// Between fences that nothing in it can close. It has no final line end.
[[nodiscard]] QString codeBlock(const QString &text);

/// "`a`, `b`".
[[nodiscard]] QString codeSpans(const QStringList &texts);

} // namespace muster::markdown
