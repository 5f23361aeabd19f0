#pragma once

#include "core/base/json.h"

namespace muster::markdown {

/// Where a text's frontmatter stands, whatever it holds. Both are empty where it has none.
struct FrontmatterSpan
{
    QStringView yaml;     ///< The lines between the dashes.
    qsizetype length = 0; ///< Through the line of the closing dashes.
};

[[nodiscard]] FrontmatterSpan findFrontmatter(QStringView text);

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
