#include "ui/markdown/blockcolumn.h"

#include <QThreadPool>

namespace muster::ui {
namespace {

// How far from the view a block stays laid out.
constexpr qsizetype kKeptBlocks = 40;

// The block nearest to `around` that looks like `wanted`, else the one at `around`.
qsizetype findLookalike(const QList<markdown::Block> &blocks, const markdown::Block &wanted, qsizetype around)
{
    for (qsizetype distance = 0; distance <= std::max(around, blocks.size()); ++distance) {
        for (const qsizetype index : {around + distance, around - distance}) {
            if (index >= 0 && index < blocks.size() && blocks[index].laysOutLike(wanted))
                return index;
        }
    }
    return around;
}

} // namespace

BlockColumn::Place BlockColumn::setBlocks(const QList<markdown::Block> &blocks, Place place)
{
    QList<markdown::Block> retired = std::exchange(m_blocks, blocks);
    const QList<markdown::Block> &old = retired;
    const qsizetype shorter = std::min(old.size(), blocks.size());
    const qsizetype growth = blocks.size() - old.size();
    qsizetype head = 0;
    while (head < shorter && old[head].laysOutLike(blocks[head]))
        ++head;
    qsizetype oldTail = old.size();
    while (old.size() - oldTail < shorter - head && old[oldTail - 1].laysOutLike(blocks[oldTail - 1 + growth]))
        --oldTail;

    QList<int> heights = m_heights.first(head);
    for (qsizetype i = head; i < oldTail + growth; ++i)
        heights.append(BlockView::estimateHeight(blocks[i], m_style));
    m_heights = heights + m_heights.sliced(oldTail);
    for (auto &[index, view] : std::exchange(m_views, {})) {
        if (index < head || index >= oldTail)
            m_views.emplace(index < head ? index : index + growth, std::move(view));
    }
    stack();

    if (place.block >= oldTail && oldTail < old.size())
        place.block += growth;
    else if (place.block >= head && place.block < old.size())
        place.block = findLookalike(blocks, old[place.block], place.block);
    place.block = std::max<qsizetype>(0, std::min(place.block, blocks.size() - 1));
    // Freeing a long document's blocks here would hold up a keystroke.
    QThreadPool::globalInstance()->start([retired = std::move(retired)] {});
    return place;
}

void BlockColumn::setStyle(const PageStyle &style)
{
    m_style = style;
    m_views.clear();
    for (qsizetype i = 0; i < m_blocks.size(); ++i)
        m_heights[i] = BlockView::estimateHeight(m_blocks.at(i), style);
    stack();
}

void BlockColumn::layOutAround(Place place, int reach)
{
    qsizetype end = place.block;
    int below = -place.offset;
    while (end < m_blocks.size() && below < reach)
        below += view(end++).height();
    // Near the end of the document the view reaches further up instead. A little more keeps scrolling up even.
    qsizetype first = place.block;
    for (int above = place.offset; first > 0 && above < std::max(reach - below, reach / 4);)
        above += view(--first).height();
    std::erase_if(m_views, [&](const auto &entry) {
        return entry.first < first - kKeptBlocks || entry.first > end + kKeptBlocks;
    });
    stack();
}

const BlockView &BlockColumn::view(qsizetype block)
{
    const auto above = m_views.find(block - 1);
    const BlockView *aboveView = above == m_views.end() ? nullptr : &above->second;
    const BlockView &view = m_views.try_emplace(block, m_blocks.at(block), m_style, aboveView).first->second;
    m_heights[block] = view.height();
    return view;
}

BlockColumn::Place BlockColumn::placeAt(int y) const
{
    const qsizetype after = std::upper_bound(m_tops.begin(), m_tops.end() - 1, y) - m_tops.begin();
    const qsizetype block = std::max<qsizetype>(0, after - 1);
    return {block, y - m_tops[block]};
}

double BlockColumn::lineAt(Place place) const
{
    if (m_blocks.isEmpty())
        return 1;
    const double share = std::clamp(double(place.offset) / std::max(1, m_heights[place.block]), 0.0, 1.0);
    return m_blocks[place.block].firstLine + share * sourceLinesOf(place.block);
}

BlockColumn::Place BlockColumn::placeOfLine(double line)
{
    const auto after = std::ranges::upper_bound(std::as_const(m_blocks), int(line), {}, &markdown::Block::firstLine);
    if (after == m_blocks.cbegin())
        return {};
    const qsizetype block = after - m_blocks.cbegin() - 1;
    const double share = (line - m_blocks.at(block).firstLine) / sourceLinesOf(block);
    return {block, qRound(std::min(share, 1.0) * view(block).height())};
}

int BlockColumn::sourceLinesOf(qsizetype block) const
{
    const bool isLast = block + 1 == m_blocks.size();
    return std::max(1, isLast ? m_blocks[block].lineCount : m_blocks[block + 1].firstLine - m_blocks[block].firstLine);
}

void BlockColumn::stack()
{
    m_tops.resize(m_heights.size() + 1);
    std::partial_sum(m_heights.cbegin(), m_heights.cend(), m_tops.begin() + 1);
}

} // namespace muster::ui
