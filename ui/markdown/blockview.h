#pragma once

#include "core/markdown/blocks.h"
#include "ui/markdown/syntax.h"

#include <QTextDocument>

namespace muster::ui {

/// The room and the type size that a preview's blocks are laid out for.
struct PageStyle
{
    int width = 0;
    qreal zoom = 1;

    [[nodiscard]] QFont font() const;
    /// A length that grows with the zoom.
    [[nodiscard]] int scaled(int pixels) const { return qRound(pixels * zoom); }
};

/// A link or a task's box: what a click or the keyboard can act on.
struct Hotspot
{
    QRect area;
    QString address;
    int taskLine = 0;
};

/// One block of a preview, laid out. Points are relative to its top left corner.
class BlockView
{
public:
    /// `above` is the block before this one, where that is laid out: a long code block carries on its colouring.
    BlockView(const markdown::Block &block, const PageStyle &style, const BlockView *above);

    /// A guess that needs no layout.
    [[nodiscard]] static int estimateHeight(const markdown::Block &block, const PageStyle &style);
    /// What selecting all of the block copies.
    [[nodiscard]] static QString textOf(const markdown::Block &block);

    [[nodiscard]] int height() const;
    /// The text between the two positions is shown as selected.
    void paint(QPainter &painter, const markdown::Block &block, int selectionStart, int selectionEnd) const;

    [[nodiscard]] int positionAt(const QPoint &point) const;
    [[nodiscard]] std::pair<int, int> wordAt(int position) const;
    [[nodiscard]] QString text(int start, int end) const;
    [[nodiscard]] QList<Hotspot> hotspots(const markdown::Block &block) const;

private:
    void colorCode(const QString &language);
    void paintContainers(QPainter &painter, const markdown::Block &block) const;
    void paintBackdrop(QPainter &painter, const markdown::Block &block) const;
    [[nodiscard]] QRect markerArea(qsizetype depth, const markdown::Block &block) const;
    [[nodiscard]] QPoint textOrigin() const { return {m_margins.left(), m_margins.top()}; }

    PageStyle m_style;
    QMargins m_margins;
    std::unique_ptr<QTextDocument> m_text;
    SyntaxState m_codeState;
};

} // namespace muster::ui
