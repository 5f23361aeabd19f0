#pragma once

#include "core/base/result.h"
#include "core/markdown/links.h"

#include <QList>

#include <optional>

namespace muster::markdown {

/// A quote or a list item that a block stands in.
struct Container
{
    enum Kind { Quote, Bullet, Numbered, OpenTask, DoneTask };

    Kind kind = Quote;
    bool opens = true; ///< The block is the first in it, and so carries the bullet, number or box.
    int number = 0;
    int line = 0; ///< Where it opens.

    bool operator==(const Container &) const = default;
    [[nodiscard]] bool isTask() const { return kind == OpenTask || kind == DoneTask; }
};

/// A piece of a document that is small enough to lay out at once, and needs no other piece for that.
struct Block
{
    enum Kind { Paragraph, Heading, Table, Code, Comment, Rule };

    Kind kind = Paragraph;
    QString content; ///< HTML; plain text for code and comments.
    QString language;
    int headingLevel = 0;
    QString anchor;
    QList<Container> containers; ///< Outermost first.
    bool tight = false;          ///< Follows the block before it closely, as in a list without blank lines.
    bool continued = false;      ///< A later part of a long paragraph, table or code block.
    bool continues = false;      ///< Such a part follows.
    int firstLine = 0;           ///< From 1. Never less than that of the block before.
    int lineCount = 1;

    bool operator==(const Block &) const = default;
    /// Whether the two take the same room and show the same text.
    [[nodiscard]] bool laysOutLike(const Block &other) const;
};

/// The document as a flat list. Frontmatter becomes YAML code. Safe on any thread.
[[nodiscard]] Result<QList<Block>> renderBlocks(const QString &text, const LinkScope &scope);

/// What renderBlocks() would give for `text`, made by rendering only the section in which it differs from `oldText`.
/// Nothing where the change may reach further.
[[nodiscard]] std::optional<QList<Block>> patchBlocks(const QList<Block> &oldBlocks, const QString &oldText,
                                                      const QString &text, const LinkScope &scope);

} // namespace muster::markdown
