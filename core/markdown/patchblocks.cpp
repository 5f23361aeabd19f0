#include "core/base/strings.h"
#include "core/files/lineedits.h"
#include "core/markdown/blocks.h"
#include "core/markdown/frontmatter.h"

#include <QSet>

#include <ranges>

namespace muster::markdown {
namespace {

constexpr qsizetype kLongestLabel = 1000;

bool hasAnchor(const Block &block)
{
    return block.kind == Block::Heading;
}

// Of the label that the bracket at `end` may close. Labels that Markdown takes for the same have the same key.
QString labelKey(QStringView text, qsizetype end)
{
    const QStringView before = text.first(end).right(kLongestLabel);
    return before.sliced(before.lastIndexOf(u'[') + 1).toString().toUpper().toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

// Of links and footnotes, which reach across sections. A definition's label opens a line.
QSet<QString> definedLabels(QStringView text)
{
    QSet<QString> labels;
    for (qsizetype end = 0; (end = indexOfRare(text, u"]:", end + 1)) > 0;) {
        qsizetype at = end - 1;
        while (at > 0 && (text[at] != u'[' || text[at - 1] == u'\\') && text[at] != u']')
            --at;
        while (at >= 0 && isOneOf(text[at], u"[]xX \t>*+-.)0123456789"))
            --at;
        if (at < 0 || text[at] == u'\n' || text[at] == u'\\')
            labels.insert(labelKey(text, end));
    }
    return labels;
}

bool mentionsAny(QStringView section, const QSet<QString> &labels)
{
    for (qsizetype end = 0; (end = section.indexOf(u']', end + 1)) > 0;) {
        if (labels.contains(labelKey(section, end)))
            return true;
    }
    return false;
}

// A footnote comes last, but may have been written above `fromLine`.
void moveDown(Block &block, int lines, int fromLine = 0)
{
    block.firstLine += lines;
    for (Container &container : block.containers)
        container.line += container.line >= fromLine ? lines : 0;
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
    if (findFrontmatter(oldText).length != findFrontmatter(text).length)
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
    const QStringView oldSection =
        QStringView(oldText).mid(offsetOf(firstLine), section.size() - text.size() + oldText.size());
    // Footnotes are shown below the last section.
    if (const QSet<QString> labels = definedLabels(oldText) + definedLabels(text);
        !labels.isEmpty() && (last < 0 || mentionsAny(section, labels) || mentionsAny(oldSection, labels)))
        return {};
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
        moveDown(block, firstLine + sectionLines - 1 - lastLine, lastLine);
    return blocks;
}

} // namespace muster::markdown
