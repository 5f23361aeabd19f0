#pragma once

#include "core/markdown/words.h"

#include <QStringList>

namespace muster::tickets {

/// A word or a code span in an entry of Files.
struct Token
{
    QString text;
    bool isCode = false;
    QStringView rest; ///< The source after it.
    bool isInBrackets = false;
    /// The mark between it and the one before: ',' goes on with a list, ':' opens a description, ';' a new statement.
    QChar mark;
    bool followsAnd = false;
};

[[nodiscard]] QList<Token> tokensOf(QStringView text);

/// Whether it could be a path: enough where one is expected.
[[nodiscard]] bool isPathLike(const Token &token);
/// Among words, "self.items" and "read/write" look like paths too. `beside` is a path nearby, whose ending is then
/// known.
[[nodiscard]] bool isSurelyPath(const Token &token, const QString &beside);

/// Without "./" or a line number. "src/{a,b}.go" is two.
[[nodiscard]] QStringList pathsOf(const Token &token);

} // namespace muster::tickets
