#pragma once

#include "core/markdown/links.h"

#include <QStringList>

#include <cmark-gfm.h>

/// Markdown as the HTML that QTextDocument understands. A writer's own HTML is shown as text.
namespace muster::markdown {

/// The `src` of every image is this, followed by the percent-encoded path of a file inside the project.
constexpr QStringView kImageScheme = u"project-image:";

/// The most lines, and roughly the most characters, that are laid out in one go.
constexpr qsizetype kLinesPerPart = 60;
constexpr qsizetype kCharactersPerPart = 6000;

struct HtmlPart
{
    QString html;
    int lines = 1; ///< Of the source.
};

/// The contents of a paragraph or heading: one part, unless it is very long.
[[nodiscard]] QList<HtmlPart> inlineHtml(cmark_node *node, const LinkScope &scope);

/// A long table becomes several, whose columns line up.
[[nodiscard]] QList<HtmlPart> tableHtml(cmark_node *table, const LinkScope &scope);

[[nodiscard]] QString footnoteAnchor(const QString &number);

} // namespace muster::markdown
