#pragma once

#include "ui/markdown/blockview.h"

#include <map>

namespace muster::ui {

/// A document's blocks, one below the other. Only those near the view are laid out; the others' heights are guessed,
/// so a place is held as a block and an offset, which later corrections do not move.
class BlockColumn
{
public:
    struct Place
    {
        qsizetype block = 0;
        int offset = 0; ///< Pixels from the block's top, or characters into its text.

        auto operator<=>(const Place &) const = default;
    };

    /// Keeps the layout of unchanged blocks. Returns where `place` is among the new ones.
    Place setBlocks(const QList<markdown::Block> &blocks, Place place);
    /// Drops every layout.
    void setStyle(const PageStyle &style);
    /// Lays out what lies within `reach` pixels of `place`, and frees what is far away.
    void layOutAround(Place place, int reach);

    [[nodiscard]] const QList<markdown::Block> &blocks() const { return m_blocks; }
    [[nodiscard]] const PageStyle &style() const { return m_style; }
    /// Lays the block out if need be. Its true height counts from the next layOutAround().
    const BlockView &view(qsizetype block);

    [[nodiscard]] int height() const { return m_tops.last(); }
    [[nodiscard]] int top(qsizetype block) const { return m_tops[block]; }
    [[nodiscard]] Place placeAt(int y) const;

    /// Source lines count from 1, and may have a fraction.
    [[nodiscard]] double lineAt(Place place) const;
    [[nodiscard]] Place placeOfLine(double line);

private:
    [[nodiscard]] int sourceLinesOf(qsizetype block) const;
    void stack();

    QList<markdown::Block> m_blocks;
    PageStyle m_style;
    QList<int> m_heights;
    QList<int> m_tops{0};
    std::map<qsizetype, BlockView> m_views;
};

} // namespace muster::ui
