// MarkdownPreview's answers to the mouse and the keyboard.

#include "ui/kit/widgets.h"
#include "ui/markdown/markdownpreview.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace muster::ui {

QList<Hotspot> MarkdownPreview::visibleHotspots()
{
    QList<Hotspot> found;
    const auto [first, last] = visibleBlocks();
    for (qsizetype i = first; i <= last; ++i) {
        for (Hotspot hotspot : m_column.view(i).hotspots(m_column.blocks()[i])) {
            hotspot.area.translate(originOf(i));
            found.append(hotspot);
        }
    }
    return found;
}

QString MarkdownPreview::selectedText()
{
    const auto [start, end] = std::minmax(m_selectionAnchor, m_selectionEnd);
    QStringList texts;
    for (qsizetype i = start.block; i <= end.block && start != end; ++i) {
        if (i == start.block || i == end.block)
            texts.append(m_column.view(i).text(i == start.block ? start.offset : 0,
                                               i == end.block ? end.offset : std::numeric_limits<int>::max()));
        else
            texts.append(BlockView::textOf(m_column.blocks()[i]));
    }
    return texts.join(u'\n');
}

void MarkdownPreview::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_column.blocks().isEmpty())
        return;
    m_focus.reset();
    const Place place = textPlaceAt(event->pos());
    select(event->modifiers().testFlag(Qt::ShiftModifier) ? m_selectionAnchor : place, place);
}

void MarkdownPreview::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton) && !m_column.blocks().isEmpty()) {
        const int y = event->pos().y();
        const int beyondEdge = y - std::clamp(y, 0, viewport()->height());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyondEdge);
        return select(m_selectionAnchor, textPlaceAt(event->pos() - QPoint(0, beyondEdge)));
    }
    const std::optional<Hotspot> hotspot = hotspotAt(event->pos());
    viewport()->setCursor(hotspot ? Qt::PointingHandCursor : Qt::IBeamCursor);
    viewport()->setToolTip(hotspot && !hotspot->address.isEmpty() ? plainToolTip(hotspot->address) : QString());
}

void MarkdownPreview::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Hotspot> hotspot = hotspotAt(event->pos());
    if (hotspot && event->button() == Qt::LeftButton && m_selectionAnchor == m_selectionEnd)
        activate(*hotspot);
}

void MarkdownPreview::mouseDoubleClickEvent(QMouseEvent *event)
{
    const std::optional<Hotspot> hotspot = hotspotAt(event->pos());
    if (m_column.blocks().isEmpty() || (hotspot && hotspot->taskLine > 0))
        return;
    const Place place = textPlaceAt(event->pos());
    const auto [start, end] = m_column.view(place.block).wordAt(place.offset);
    select({place.block, start}, {place.block, end});
}

void MarkdownPreview::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), this, &MarkdownPreview::copy)->setEnabled(m_selectionAnchor != m_selectionEnd);
    if (const std::optional<Hotspot> hotspot = hotspotAt(event->pos()); hotspot && !hotspot->address.isEmpty())
        menu->addAction(tr("Copy link address"), this,
                        [address = hotspot->address] { QGuiApplication::clipboard()->setText(address); });
    menu->addAction(tr("Select all"), this, &MarkdownPreview::selectAll);
    menu->popup(event->globalPos());
}

void MarkdownPreview::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<Hotspot> focused = focusedHotspot();
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        verticalScrollBar()->setValue(key == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else if ((key == Qt::Key_Left || key == Qt::Key_Right) && event->modifiers() == Qt::NoModifier)
        moveHotspotFocus(key == Qt::Key_Left ? -1 : 1);
    else if (focused && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        activate(*focused);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

MarkdownPreview::Place MarkdownPreview::textPlaceAt(const QPoint &point)
{
    const qsizetype block = m_column.placeAt(point.y() + verticalScrollBar()->value()).block;
    return {block, m_column.view(block).positionAt(point - originOf(block))};
}

std::optional<Hotspot> MarkdownPreview::hotspotAt(const QPoint &point)
{
    for (const Hotspot &hotspot : visibleHotspots()) {
        if (hotspot.area.contains(point))
            return hotspot;
    }
    return {};
}

std::optional<Hotspot> MarkdownPreview::focusedHotspot()
{
    const auto [first, last] = visibleBlocks();
    if (!m_focus || m_focus->block < first || m_focus->block > last)
        return {};
    QList<Hotspot> hotspots = m_column.view(m_focus->block).hotspots(m_column.blocks()[m_focus->block]);
    if (m_focus->offset >= hotspots.size())
        return {};
    hotspots[m_focus->offset].area.translate(originOf(m_focus->block));
    return hotspots[m_focus->offset];
}

void MarkdownPreview::moveHotspotFocus(int step)
{
    const QList<markdown::Block> &blocks = m_column.blocks();
    const Place from = focusedHotspot() ? *m_focus : Place{m_top.block, -1};
    for (qsizetype i = from.block; i >= 0 && i < blocks.size(); i += step) {
        if (!blocks[i].content.contains(u"<a ")
            && std::ranges::none_of(blocks[i].containers, &markdown::Container::isTask))
            continue;
        const QList<Hotspot> hotspots = m_column.view(i).hotspots(blocks[i]);
        const int index = i == from.block ? from.offset + step : step > 0 ? 0 : int(hotspots.size()) - 1;
        if (index < 0 || index >= hotspots.size())
            continue;
        m_focus = {i, index};
        if (!viewport()->rect().contains(hotspots[index].area.translated(originOf(i)))) {
            scrollTo({i, hotspots[index].area.top() - viewport()->height() / 5});
            emit scrolled();
        }
        return viewport()->update();
    }
}

void MarkdownPreview::activate(const Hotspot &hotspot)
{
    if (hotspot.taskLine > 0) {
        // While a newer text is on its way, the line may no longer be that task's.
        if (!isRendering())
            emit taskToggled(hotspot.taskLine);
        return;
    }
    const markdown::LinkTarget target = markdown::resolveLink(hotspot.address, m_scope);
    switch (target.kind) {
    case markdown::LinkTarget::Web:
        QDesktopServices::openUrl(QUrl(hotspot.address));
        break;
    case markdown::LinkTarget::Anchor:
        scrollToAnchor(target.fragment);
        break;
    case markdown::LinkTarget::File:
        emit fileRequested(target.path, target.fragment);
        break;
    case markdown::LinkTarget::Refused:
        emit linkRefused(hotspot.address);
        break;
    }
}

void MarkdownPreview::select(Place anchor, Place end)
{
    m_selectionAnchor = anchor;
    m_selectionEnd = end;
    viewport()->update();
}

void MarkdownPreview::selectAll()
{
    if (!m_column.blocks().isEmpty())
        select({}, {m_column.blocks().size() - 1, std::numeric_limits<int>::max()});
}

void MarkdownPreview::copy()
{
    if (m_selectionAnchor != m_selectionEnd)
        QGuiApplication::clipboard()->setText(selectedText());
}

} // namespace muster::ui
