#include "core/files/lineedits.h"
#include "core/markdown/blocks.h"

#include <ranges>

namespace muster::markdown {
namespace {

bool hasAnchor(const Block &block)
{
    return block.kind == Block::Heading;
}

// Link definitions, footnotes and frontmatter reach across sections. A definition's label opens a line.
bool reachesFar(QStringView text)
{
    for (qsizetype end = 0; (end = text.indexOf(u"]:", end + 1)) > 0;) {
        qsizetype at = end - 1;
        while (at > 0 && (text[at] != u'[' || text[at - 1] == u'\\') && text[at] != u']')
            --at;
        while (at >= 0 && QStringView(u"[]xX \t>*+-.)0123456789").contains(text[at]))
            --at;
        if (at < 0 || text[at] == u'\n' || text[at] == u'\\')
            return true;
    }
    return text.startsWith(u"---");
}

void moveDown(Block &block, int lines)
{
    block.firstLine += lines;
    for (Container &container : block.containers)
        container.line += lines;
}

// A heading with hashes, outside any list or quote, ends all that came before it.
bool startsAfresh(const Block &block, const QList<QStringView> &lines)
{
    const QStringView line = lines.value(block.firstLine - 1);
    return block.kind == Block::Heading && block.containers.isEmpty() && !block.continued && !block.continues
           && line.mid(block.headingLevel).startsWith(u' ')
           && line.left(block.headingLevel).count(u'#') == block.headingLevel;
}

} // namespace

std::optional<QList<Block>> patchBlocks(const QList<Block> &oldBlocks, const QString &oldText, const QString &text,
                                        const LinkScope &scope)
{
    if (reachesFar(oldText) || reachesFar(text))
        return {};
    const QList<QStringView> lines = QStringView(oldText).split(u'\n');
    const auto offsetOf = [&](int line) { return lines[line - 1].data() - oldText.data(); };
    const TextEdit edit = narrowestEdit(oldText, text);

    // The section runs from an untouched heading above the edit to one below it, both included.
    qsizetype first = -1;
    qsizetype last = -1;
    for (qsizetype i = 0; i < oldBlocks.size() && last < 0; ++i) {
        if (!startsAfresh(oldBlocks[i], lines))
            continue;
        const int line = oldBlocks[i].firstLine;
        if (offsetOf(line) + lines[line - 1].size() < edit.position)
            first = i;
        else if (offsetOf(line) > edit.position + edit.length)
            last = i;
    }
    if (first < 0)
        return {};
    const int firstLine = oldBlocks[first].firstLine;
    const int lastLine = last < 0 ? int(lines.size()) : oldBlocks[last].firstLine;
    const qsizetype end = offsetOf(lastLine) + lines[lastLine - 1].size() + text.size() - oldText.size();
    const QString section = text.mid(offsetOf(firstLine), end - offsetOf(firstLine));
    const int sectionLines = int(section.count(u'\n')) + 1;
    Result<QList<Block>> fresh = renderBlocks(section, scope);
    if (!fresh
        || (last >= 0 && (!fresh->last().laysOutLike(oldBlocks[last]) || fresh->last().firstLine != sectionLines)))
        return {};

    // An anchor depends on every heading above it.
    const qsizetype rest = last < 0 ? oldBlocks.size() : last + 1;
    const QList<Block> replaced = oldBlocks.sliced(first, rest - first);
    auto oldHeadings = replaced | std::views::filter(hasAnchor);
    auto headings = *fresh | std::views::filter(hasAnchor);
    if (!std::ranges::equal(oldHeadings, headings, {}, &Block::content, &Block::content))
        return {};
    for (auto old = oldHeadings.begin(); Block & heading : headings)
        heading.anchor = (old++)->anchor;

    for (Block &block : *fresh)
        moveDown(block, firstLine - 1);
    QList<Block> blocks = oldBlocks.first(first) + *fresh + oldBlocks.sliced(rest);
    for (Block &block : blocks | std::views::drop(first + fresh->size()))
        moveDown(block, firstLine + sectionLines - 1 - lastLine);
    return blocks;
}

} // namespace muster::markdown
