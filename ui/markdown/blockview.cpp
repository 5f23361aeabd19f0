#include "ui/markdown/blockview.h"

#include "ui/kit/icons.h"
#include "ui/markdown/previewtext.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QTextBlock>

namespace muster::ui {
namespace {

using markdown::Block;
using markdown::Container;

constexpr int kCodePadding = 12;
constexpr int kNarrowestText = 60;

int indentOf(const Container &container, const PageStyle &style)
{
    return style.scaled(container.kind == Container::Quote ? 16 : 26);
}

// Where the container at `depth` starts; past the last one, where the block does.
int indentAt(qsizetype depth, const Block &block, const PageStyle &style)
{
    int indent = 0;
    for (qsizetype i = 0; i < depth; ++i)
        indent += indentOf(block.containers[i], style);
    return std::min(indent, std::max(0, style.width - 2 * kNarrowestText));
}

int gapAbove(const Block &block, const PageStyle &style)
{
    if (block.continued)
        return 0;
    return style.scaled(block.kind == Block::Heading ? 18 : block.tight && block.kind == Block::Paragraph ? 2 : 10);
}

QMargins marginsOf(const Block &block, const PageStyle &style)
{
    QMargins margins(indentAt(block.containers.size(), block, style), gapAbove(block, style), 0, 0);
    const int padding = style.scaled(kCodePadding);
    if (block.kind == Block::Code)
        margins += QMargins(padding, block.continued ? 0 : padding, padding, block.continues ? 0 : padding - 2);
    return margins;
}

bool isMuted(const Block &block)
{
    return block.kind == Block::Comment || std::ranges::count(block.containers, Container::Quote, &Container::kind) > 0;
}

void paintTaskBox(QPainter &painter, const QRect &box, bool done)
{
    painter.setPen(done ? theme().accent : theme().muted);
    painter.setBrush(done ? theme().accent : theme().surface);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    if (done)
        icon(u"check"_s, &Theme::onAccent).paint(&painter, box);
}

} // namespace

QFont PageStyle::font() const
{
    return scaledFont(zoom * 1.05);
}

BlockView::BlockView(const Block &block, const PageStyle &style, const BlockView *above)
    : m_style(style)
    , m_margins(marginsOf(block, style))
    , m_text(makePreviewText(block, style.font(),
                             std::max(kNarrowestText, style.width - m_margins.left() - m_margins.right())))
{
    if (block.continued && above)
        m_codeState = above->m_codeState;
    if (block.kind == Block::Code || block.kind == Block::Comment)
        colorCode(block.language);
}

int BlockView::estimateHeight(const Block &block, const PageStyle &style)
{
    const int wrapped = int(block.content.size() * style.scaled(7) / std::max(kNarrowestText, style.width)) + 1;
    const int rows = block.kind == Block::Table  ? block.lineCount * 3 / 2
                     : block.kind == Block::Code ? std::max(block.lineCount, wrapped)
                                                 : wrapped;
    return gapAbove(block, style) + rows * style.scaled(20);
}

QString BlockView::textOf(const Block &block)
{
    if (block.kind == Block::Code || block.kind == Block::Comment)
        return block.content;
    const std::unique_ptr<QTextDocument> text = makePreviewText(block, QApplication::font(), kNarrowestText);
    return plainTextBetween(*text, 0, text->characterCount()).trimmed();
}

int BlockView::height() const
{
    return m_margins.top() + qCeil(m_text->size().height()) + m_margins.bottom();
}

void BlockView::paint(QPainter &painter, const Block &block, int selectionStart, int selectionEnd) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackdrop(painter, block);
    paintContainers(painter, block);
    painter.setRenderHint(QPainter::Antialiasing, false);

    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, isMuted(block) ? theme().muted : theme().text);
    if (selectionStart < selectionEnd) {
        QAbstractTextDocumentLayout::Selection selection{QTextCursor(m_text.get()), {}};
        const int last = m_text->characterCount() - 1;
        selection.cursor.setPosition(std::min(selectionStart, last));
        selection.cursor.setPosition(std::min(selectionEnd, last), QTextCursor::KeepAnchor);
        selection.format.setBackground(context.palette.highlight());
        context.selections.append(selection);
    }
    painter.translate(textOrigin());
    m_text->documentLayout()->draw(&painter, context);
    painter.restore();
}

int BlockView::positionAt(const QPoint &point) const
{
    return std::max(0, m_text->documentLayout()->hitTest(point - textOrigin(), Qt::FuzzyHit));
}

std::pair<int, int> BlockView::wordAt(int position) const
{
    QTextCursor cursor(m_text.get());
    cursor.setPosition(position);
    cursor.select(QTextCursor::WordUnderCursor);
    return {cursor.selectionStart(), cursor.selectionEnd()};
}

QString BlockView::text(int start, int end) const
{
    return plainTextBetween(*m_text, start, end);
}

QList<Hotspot> BlockView::hotspots(const Block &block) const
{
    QList<Hotspot> found;
    for (qsizetype depth = 0; depth < block.containers.size(); ++depth) {
        const Container &container = block.containers[depth];
        if (container.opens && container.isTask())
            found.append({.area = markerArea(depth, block).adjusted(-3, -3, 3, 3), .taskLine = container.line});
    }
    for (QTextBlock paragraph = m_text->begin(); paragraph.isValid(); paragraph = paragraph.next()) {
        const QPointF origin = m_text->documentLayout()->blockBoundingRect(paragraph).topLeft() + textOrigin();
        for (const QTextLayout::FormatRange &range : paragraph.textFormats()) {
            // A link that wraps has an area on each of its lines.
            for (int start = range.start, end = start + range.length; range.format.isAnchor() && start < end;) {
                const QTextLine line = paragraph.layout()->lineForTextPosition(start);
                const int stop = std::clamp(line.textStart() + line.textLength(), start + 1, end);
                const QRectF area(QPointF(line.cursorToX(start), line.y()),
                                  QPointF(line.cursorToX(stop), line.rect().bottom()));
                found.append({area.normalized().translated(origin).toAlignedRect(), range.format.anchorHref()});
                start = stop;
            }
        }
    }
    return found;
}

void BlockView::colorCode(const QString &language)
{
    LineColorer colorer(findLanguage(language));
    for (QTextBlock line = m_text->begin(); line.isValid(); line = line.next())
        line.layout()->setFormats(colorer.color(line.text(), m_codeState));
    m_text->markContentsDirty(0, m_text->characterCount());
}

void BlockView::paintContainers(QPainter &painter, const Block &block) const
{
    int bullets = 0;
    for (qsizetype depth = 0; depth < block.containers.size(); ++depth) {
        const Container &container = block.containers[depth];
        const QRect marker = markerArea(depth, block);
        bullets += container.kind == Container::Quote ? 0 : 1;
        if (container.kind == Container::Quote) {
            const int top = container.opens ? gapAbove(block, m_style) : 0;
            painter.fillRect(indentAt(depth, block, m_style), top, m_style.scaled(3), height() - top, theme().border);
        } else if (!container.opens) {
            continue;
        } else if (container.isTask()) {
            paintTaskBox(painter, marker, container.kind == Container::DoneTask);
        } else if (container.kind == Container::Numbered) {
            painter.setPen(theme().text);
            painter.setFont(m_style.font());
            painter.drawText(marker.adjusted(0, 0, 2, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             u"%1."_s.arg(container.number));
        } else {
            painter.setPen(theme().text);
            painter.setBrush(bullets % 2 == 1 ? QBrush(theme().text) : QBrush());
            painter.drawEllipse(QRectF(marker).center() + QPointF(2, 0.5), 2 * m_style.zoom, 2 * m_style.zoom);
        }
    }
}

void BlockView::paintBackdrop(QPainter &painter, const Block &block) const
{
    const int left = indentAt(block.containers.size(), block, m_style);
    const QRect area(QPoint(left, gapAbove(block, m_style)), QPoint(m_style.width - 1, height() - 1));
    if (block.kind == Block::Rule) {
        painter.fillRect(left, area.center().y(), area.width(), 2, theme().border);
    } else if (block.kind == Block::Heading && block.headingLevel <= 2) {
        painter.fillRect(left, area.bottom(), area.width(), 1, theme().border);
    } else if (block.kind == Block::Code) {
        // The parts of a long block join up, so only the outer corners are round.
        painter.save();
        painter.setClipRect(area, Qt::IntersectClip);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().dark ? theme().sunken : theme().window);
        painter.drawRoundedRect(area.adjusted(0, block.continued ? -kRadius : 0, 0, block.continues ? kRadius : 0), 6,
                                6);
        painter.restore();
    }
}

QRect BlockView::markerArea(qsizetype depth, const Block &block) const
{
    const int side = m_style.scaled(14);
    const int middle = m_margins.top() + QFontMetrics(m_text->defaultFont()).height() / 2;
    return {indentAt(depth, block, m_style) + m_style.scaled(4), middle - side / 2, side, side};
}

} // namespace muster::ui
