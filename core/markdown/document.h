#pragma once

#include "core/base/result.h"

#include <QList>

#include <cmark-gfm.h>

#include <memory>

namespace muster::markdown {

/// A heading outside any list or quote, and what stands under it. Lines count from 1.
struct Section
{
    int level = 0;
    QString title; ///< Without markup.
    int headingLine = 0;
    int firstLine = 0; ///< The first after the heading.
    int lastLine = 0;  ///< The last before a heading of the same or a higher rank.
    cmark_node *heading = nullptr;
};

/// GitHub Flavored Markdown, parsed. Cheap to copy; nodes live as long as any copy does. Safe on any thread.
class Document
{
public:
    enum Syntax {
        Full,
        /// Without autolinks and strikethrough: faster, and threads do not wait for each other.
        Structure,
    };

    /// `text` has "\n" line ends. Fails where it nests past the limit.
    [[nodiscard]] static Result<Document> parse(const QString &text, Syntax syntax = Full);

    [[nodiscard]] cmark_node *root() const { return m_root.get(); }
    [[nodiscard]] const QString &text() const { return m_text; }

    [[nodiscard]] int lineCount() const { return int(m_lineStarts.size()); }
    /// Where the line starts in text(); its size for a line past the end.
    [[nodiscard]] qsizetype offsetOf(int line) const { return m_lineStarts.value(line - 1, m_text.size()); }
    /// Without its line end.
    [[nodiscard]] QStringView line(int number) const;
    /// Whether the line belongs to a fenced or indented code block.
    [[nodiscard]] bool isCode(int line) const { return m_codeLines.value(line - 1); }

    [[nodiscard]] QList<Section> sections() const;

private:
    Document() = default;

    QString m_text;
    std::shared_ptr<cmark_node> m_root;
    QList<qsizetype> m_lineStarts;
    QList<bool> m_codeLines;
};

/// The words in and below `node`, without markup. Line breaks become spaces.
[[nodiscard]] QString plainText(cmark_node *node);

/// A block's lines. cmark-gfm's own answers are wrong where a table starts straight below a paragraph: it gives the
/// paragraph no position, and the table that of both.
[[nodiscard]] int firstLineOf(cmark_node *block);
[[nodiscard]] int lastLineOf(cmark_node *block);

[[nodiscard]] QList<cmark_node *> children(cmark_node *node);

} // namespace muster::markdown
