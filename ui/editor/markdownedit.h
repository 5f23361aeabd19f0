#pragma once

#include "ui/editor/pasting.h"
#include "ui/markdown/sourceedit.h"

namespace muster::ui {

/// A source view that helps with writing Markdown. Enter carries on a list or a quote; Tab indents a list item.
class MarkdownEdit : public Pasting<SourceEdit>
{
    Q_OBJECT

public:
    using Pasting::Pasting;

    /// Puts `mark` on both sides of the selection or the word at the cursor, or takes it away.
    void toggleInline(const QString &mark);
    /// A code span, or a fenced block for several lines.
    void toggleCode();
    void insertLink();
    /// Makes the selected lines start with `marker`, such as "- " or "- [ ] ", or takes it away if all do.
    void toggleList(const QString &marker);
    /// Ticks or clears the task on that line, which counts from 1.
    void toggleTask(int line);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    [[nodiscard]] QMimeData *createMimeDataFromSelection() const override;

private:
    [[nodiscard]] QList<QTextBlock> selectedLines() const;
    void startNewLine(bool carryOn);
    bool indentItems(bool outwards);
};

} // namespace muster::ui
