#pragma once

#include "ui/markdown/syntax.h"

#include <QTextBlock>
#include <QTextDocument>

namespace muster::ui {

/// Colours only the lines that are in view. QSyntaxHighlighter colours a whole document before anything is shown.
class LazyHighlighter : public QObject
{
public:
    LazyHighlighter(QTextDocument *document, const QString &language);
    ~LazyHighlighter() override;
    Q_DISABLE_COPY_MOVE(LazyHighlighter)

    /// Colours `count` lines from `first`. A line's colours depend on all lines above it, and those are read for a few
    /// milliseconds at most: false means that the colours are a guess so far, so call again.
    bool colorLines(const QTextBlock &first, int count);

    /// The starting state for a line that has not been read.
    [[nodiscard]] static SyntaxState stateAfter(const QTextBlock &line);

private:
    void forgetChanged(int position, int removed, int added);
    bool readUpTo(int blockNumber);
    void update(QTextBlock block, bool withColors);

    QTextDocument *m_document;
    LineColorer m_colorer;
    /// Every line before this one has been read in its true state.
    int m_firstUnread = 0;
};

} // namespace muster::ui
