#pragma once

#include <QString>

#include <functional>

namespace muster::markdown {

/// One line of a text, and whether its writer says it or only shows it.
struct ProseLine
{
    enum Place {
        Prose,
        Html,  ///< Straight below a tag, where Markdown sees no heading.
        Shown, ///< In code, a comment or a quotation.
    };

    int number = 0;
    QStringView text;
    QStringView next; ///< The line below, which may underline it.
    Place place = Prose;
    bool isFenced = false;
    /// Where the fence or comment around this line opens, if this line shows that it was left open: it opens another,
    /// or it is the last. Else 0.
    int unclosedLine = 0;
};

/// Goes through `text` without building a tree, which for a long list takes fifty times the text's size.
void forEachLine(QStringView text, const std::function<void(const ProseLine &)> &visit);

/// The rank of a heading such as "## Files", and its title. The rank is 0 for any other line.
[[nodiscard]] std::pair<int, QStringView> headingOf(QStringView line);

/// The cells of a table's row, with or without its outer pipes.
[[nodiscard]] QList<QStringView> cellsOf(QStringView line);

/// The first "<<<<<<<" or ">>>>>>>" that git has left in a file that it could not merge, or 0. A conflict that is shown
/// within one code fence is none.
[[nodiscard]] int conflictLineIn(QStringView text);

} // namespace muster::markdown
