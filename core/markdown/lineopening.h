#pragma once

#include <QString>

namespace muster::markdown {

/// What a line starts with, as views of that line. A marker or a box counts only with a space after it.
struct LineOpening
{
    QStringView lead;   ///< The indent and any quote marks.
    QStringView marker; ///< Such as "- " or "12. ". Empty where the line opens no list item.
    QStringView box;    ///< Such as "[x] ". Empty where the item is no task.

    [[nodiscard]] qsizetype size() const { return lead.size() + marker.size() + box.size(); }
    [[nodiscard]] bool isNumbered() const { return !marker.isEmpty() && marker.front().isDigit(); }
    [[nodiscard]] bool isTask() const { return !box.isEmpty(); }
    [[nodiscard]] bool isTicked() const { return isTask() && !box[1].isSpace(); }
    /// Where the character between a task's brackets is.
    [[nodiscard]] qsizetype tickColumn() const { return lead.size() + marker.size() + 1; }
    /// What the item below starts with: the next number, and an empty box.
    [[nodiscard]] QString following() const;
};

[[nodiscard]] LineOpening openingOf(QStringView line);

} // namespace muster::markdown
