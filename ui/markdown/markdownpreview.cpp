#include "ui/markdown/markdownpreview.h"

#include "ui/kit/theme.h"

#include <QAccessible>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace muster::ui {
namespace {

// Up to here, rendering takes less than a frame.
constexpr qsizetype kLongestRenderedAtOnce = 16'000;
constexpr int kWidestPage = 860;
constexpr int kSideMargin = 20;

} // namespace

MarkdownPreview::MarkdownPreview(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would rewrap the text, and so move it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void MarkdownPreview::setMarkdown(const QString &text)
{
    if (std::exchange(m_markdown, text) != text)
        render();
}

QString MarkdownPreview::toPlainText() const
{
    QStringList texts;
    for (const markdown::Block &block : m_column.blocks())
        texts.append(BlockView::textOf(block));
    return texts.join(u'\n');
}

void MarkdownPreview::setLocation(const QString &projectRoot, const QString &baseFolder)
{
    m_scope = {projectRoot, baseFolder};
    m_shownMarkdown.clear();
    render();
}

void MarkdownPreview::setZoom(qreal factor)
{
    restyle(factor);
}

double MarkdownPreview::topLine() const
{
    return m_column.lineAt(m_top);
}

void MarkdownPreview::scrollToLine(double line)
{
    if (isRendering())
        m_lineAfterRendering = line;
    scrollTo(m_column.placeOfLine(line));
}

void MarkdownPreview::scrollToEnd()
{
    scrollToLine(std::numeric_limits<int>::max());
}

void MarkdownPreview::scrollToAnchor(const QString &anchor)
{
    const QList<markdown::Block> &blocks = m_column.blocks();
    const auto found = std::ranges::find(blocks, anchor.toLower(), &markdown::Block::anchor);
    if (found == blocks.end())
        return;
    scrollTo({found - blocks.begin(), 0});
    emit scrolled();
}

void MarkdownPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const auto [start, end] = std::minmax(m_selectionAnchor, m_selectionEnd);
    const auto [first, last] = visibleBlocks();
    for (qsizetype i = first; i <= last; ++i) {
        const auto offsetIn = [i](Place place) {
            return place.block == i ? place.offset : place.block < i ? 0 : std::numeric_limits<int>::max();
        };
        painter.setTransform(QTransform::fromTranslate(originOf(i).x(), originOf(i).y()));
        m_column.view(i).paint(painter, m_column.blocks()[i], offsetIn(start), offsetIn(end));
    }
    if (const std::optional<Hotspot> focused = focusedHotspot(); focused && hasFocus()) {
        painter.resetTransform();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 1.5));
        painter.drawRoundedRect(focused->area.adjusted(-1, 0, 1, 0), 4, 4);
    }
}

void MarkdownPreview::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        restyle(m_column.style().zoom);
    else
        scrollTo(m_top);
}

void MarkdownPreview::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_column.style().width > 0)
        restyle(m_column.style().zoom);
}

void MarkdownPreview::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    if (m_movingScrollBar)
        return;
    const int value = verticalScrollBar()->value();
    const bool atEnd = value > 0 && value == verticalScrollBar()->maximum();
    scrollTo(atEnd ? m_column.placeOfLine(std::numeric_limits<int>::max()) : m_column.placeAt(value));
    emit scrolled();
}

void MarkdownPreview::render()
{
    if (m_markdown.size() <= kLongestRenderedAtOnce) {
        m_job.cancel();
        return display(markdown::renderBlocks(m_markdown, m_scope));
    }
    // The opening is shown in the meantime, rather than nothing.
    if (m_column.blocks().isEmpty())
        display(markdown::renderBlocks(m_markdown.left(m_markdown.lastIndexOf(u'\n', kLongestRenderedAtOnce) + 1),
                                       m_scope));
    m_job.start(
        [shown = m_column.blocks(), shownText = m_shownMarkdown, text = m_markdown,
         scope = m_scope](const std::stop_token &) -> Result<QList<markdown::Block>> {
            if (const auto patched = markdown::patchBlocks(shown, shownText, text, scope))
                return *patched;
            return markdown::renderBlocks(text, scope);
        },
        [this](const Result<QList<markdown::Block>> &blocks) {
            display(blocks);
            m_shownMarkdown = blocks ? m_markdown : QString();
        });
}

void MarkdownPreview::display(const Result<QList<markdown::Block>> &blocks)
{
    m_shownMarkdown.clear();
    const bool wasAtStart = m_top == Place();
    const auto explanation = [&] {
        return markdown::Block{
            .content = tr("This cannot be previewed: %1.").arg(blocks.error().message).toHtmlEscaped(), .firstLine = 1};
    };
    const Place top = m_column.setBlocks(blocks ? *blocks : QList{explanation()}, m_top);
    m_selectionAnchor = m_selectionEnd = {};
    if (const std::optional<double> line = std::exchange(m_lineAfterRendering, std::nullopt))
        scrollToLine(*line);
    else
        scrollTo(wasAtStart ? Place() : top);
}

void MarkdownPreview::restyle(qreal zoom)
{
    const double line = topLine();
    const bool wasAtStart = m_top == Place();
    const int width = std::min(viewport()->width() - 2 * kSideMargin, qRound(kWidestPage * zoom));
    m_column.setStyle({.width = std::max(width, 1), .zoom = zoom});
    scrollTo(wasAtStart ? Place() : m_column.placeOfLine(line));
}

void MarkdownPreview::scrollTo(Place place)
{
    m_top = place;
    // There is no width to lay out for until the first resize.
    if (m_column.style().width == 0)
        return;
    const int pageHeight = viewport()->height();
    m_column.layOutAround(place, pageHeight);

    const QScopedValueRollback moving(m_movingScrollBar, true);
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, std::max(0, m_column.height() + kPageMargin - pageHeight));
    bar->setPageStep(pageHeight - kPageMargin);
    bar->setSingleStep(m_column.style().scaled(24));
    bar->setValue(m_column.top(place.block) + place.offset);
    bar->setEnabled(bar->maximum() > 0);
    m_top = m_column.placeAt(bar->value());
    viewport()->update();
    if (QAccessible::isActive())
        describeView();
}

// The text is painted, so a screen reader would find none.
void MarkdownPreview::describeView()
{
    QStringList texts;
    const auto [first, last] = visibleBlocks();
    for (qsizetype i = first; i <= last; ++i)
        texts.append(m_column.view(i).text(0, std::numeric_limits<int>::max()));
    setAccessibleDescription(texts.join(u'\n'));
}

QPoint MarkdownPreview::originOf(qsizetype block) const
{
    return {(viewport()->width() - m_column.style().width) / 2, m_column.top(block) - verticalScrollBar()->value()};
}

std::pair<qsizetype, qsizetype> MarkdownPreview::visibleBlocks() const
{
    const qsizetype last = m_column.placeAt(verticalScrollBar()->value() + viewport()->height() - 1).block;
    return {m_top.block, std::min(last, m_column.blocks().size() - 1)};
}

} // namespace muster::ui
