#pragma once

#include "core/base/json.h"

namespace muster::markdown {

/// Where a text's frontmatter stands, whatever it holds.
struct FrontmatterSpan
{
    int openingLine = 0;  ///< From 1; 0 where there is none.
    QStringView yaml;     ///< The lines between the dashes, or all that follow where it is never closed.
    qsizetype length = 0; ///< Through the line of the closing dashes; 0 where there is none.
};

enum class FrontmatterOpening {
    Usual, ///< Three dashes, below nothing but blank lines.
    Loose, ///< Also more dashes, or below a title or a comment. Authors write that, though Claude Code refuses it.
};

[[nodiscard]] FrontmatterSpan findFrontmatter(QStringView text, FrontmatterOpening opening = FrontmatterOpening::Usual);

struct Frontmatter
{
    Json fields = Json::object();
    QString body;
};

/// Strict YAML between two lines of three dashes, and what follows. A text without it is all body.
[[nodiscard]] Result<Frontmatter> parseFrontmatter(const QString &text);

/// The fields, dashes included, one to a line. Values are strings, numbers, booleans, or lists and maps of them;
/// null ones are left out.
[[nodiscard]] QString frontmatterText(const Json &fields);

} // namespace muster::markdown
