#include "core/tickets/spec/filelist.h"

#include "core/markdown/lineopening.h"
#include "core/markdown/prose.h"
#include "core/tickets/spec/pathwords.h"

namespace muster::tickets {
namespace {

// A line of a drawn tree, whose folder stands above it.
bool isInTree(const QString &line)
{
    return line.contains(u"├─") || line.contains(u"└─");
}

class ListReader
{
public:
    FileListing listing;

    explicit ListReader(const markdown::Document &document)
        : m_document(document)
    {}

    // `owner` is the path that the blocks stand below, and so may only describe.
    void read(const QList<cmark_node *> &blocks, QString owner = {})
    {
        bool headingRulesOut = false;
        bool labelRulesOut = false;
        for (cmark_node *block : blocks) {
            const cmark_node_type type = cmark_node_get_type(block);
            if (type == CMARK_NODE_HEADING) {
                const EntryPaths entry = pathsIn(markdown::headingOf(sourceOf(block)).second, {}, false);
                headingRulesOut = entry.paths.isEmpty() && rulesOutBelow(sourceOf(block));
                labelRulesOut = false;
                listing.paths += entry.paths;
                owner = entry.paths.value(0);
            } else if (type == CMARK_NODE_PARAGRAPH && !headingRulesOut) {
                labelRulesOut = readParagraph(block, owner);
            } else if (!headingRulesOut && !labelRulesOut) {
                readContainer(block, owner);
            }
        }
    }

private:
    // As typed, since Markdown takes the underscores of __init__.py for emphasis.
    [[nodiscard]] QString sourceOf(cmark_node *block) const
    {
        const bool isHeading = cmark_node_get_type(block) == CMARK_NODE_HEADING;
        const int first = markdown::firstLineOf(block);
        QStringList lines;
        for (int number = first; number <= (isHeading ? first : markdown::lastLineOf(block)); ++number) {
            const QStringView line = m_document.line(number);
            lines.append(line.sliced(markdown::openingOf(line).size()).toString());
        }
        return lines.join(u'\n').trimmed();
    }

    void take(const EntryPaths &entry, int line, bool mustNamePath)
    {
        listing.paths += entry.paths;
        if (entry.paths.isEmpty() && !entry.rulesOut && mustNamePath)
            listing.pathlessLines.append(line);
    }

    // Returns whether it is a label that rules out what is below it.
    bool readParagraph(cmark_node *paragraph, const QString &owner)
    {
        const QString source = sourceOf(paragraph);
        const bool isLabel =
            markdown::plainText(paragraph).endsWith(u':') || (source.startsWith(u"**") && source.endsWith(u"**"));
        const EntryPaths entry = pathsIn(source, owner, !isLabel);
        take(entry, markdown::firstLineOf(paragraph), !isLabel && owner.isEmpty());
        return isLabel && entry.paths.isEmpty() && rulesOutBelow(source);
    }

    void readBullet(cmark_node *bullet, const QString &owner)
    {
        QList<cmark_node *> blocks = markdown::children(bullet);
        if (blocks.isEmpty() || cmark_node_get_type(blocks[0]) != CMARK_NODE_PARAGRAPH)
            return read(blocks, owner);
        const int line = markdown::firstLineOf(bullet);
        const QString source = sourceOf(blocks.takeFirst());
        const EntryPaths entry = pathsIn(source, owner, blocks.isEmpty());
        take(entry, line, blocks.isEmpty() && owner.isEmpty());
        if (!entry.rulesOut || !rulesOutBelow(source))
            read(blocks, entry.paths.value(0, owner));
    }

    void readTable(cmark_node *table)
    {
        const int first = markdown::firstLineOf(table);
        const QList<QStringView> header = markdown::cellsOf(m_document.line(first));
        const auto namesFiles = [](QStringView cell) {
            return Words(cell).contains({u"file", u"files", u"path", u"paths"});
        };
        const bool hasColumn = std::ranges::any_of(header, namesFiles);
        for (int line = first + 2; line <= markdown::lastLineOf(table); ++line) {
            const QList<QStringView> cells = markdown::cellsOf(m_document.line(line));
            EntryPaths row;
            for (qsizetype i = 0; i < cells.size(); ++i) {
                if (hasColumn ? namesFiles(header.value(i)) : row.paths.isEmpty() || !cells[i].contains(u' '))
                    row.paths += pathsIn(cells[i], {}, hasColumn).paths;
            }
            row.rulesOut = std::ranges::any_of(cells, [](QStringView cell) { return takesBack(Words(cell)); });
            take(row.rulesOut ? EntryPaths{.rulesOut = true} : row, line, !cells.isEmpty());
        }
    }

    void readContainer(cmark_node *block, const QString &owner)
    {
        const cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_LIST) {
            for (cmark_node *bullet : markdown::children(block))
                readBullet(bullet, owner);
        } else if (type == CMARK_NODE_BLOCK_QUOTE) {
            read(markdown::children(block), owner);
        } else if (type == CMARK_NODE_CODE_BLOCK && owner.isEmpty()) {
            const bool isFenced = !m_document.line(markdown::firstLineOf(block)).startsWith(u"    ");
            int line = markdown::firstLineOf(block) + (isFenced ? 1 : 0);
            for (const QString &text : markdown::plainText(block).split(u'\n'))
                take(pathsIn(text, isInTree(text) ? u"/"_s : QString(), true), line++,
                     !Words(text).isEmpty() && !isInTree(text));
        } else if (qstrcmp(cmark_node_get_type_string(block), "table") == 0) {
            readTable(block);
        }
    }

    const markdown::Document &m_document;
};

} // namespace

FileListing readFileList(const markdown::Document &document, const QList<cmark_node *> &blocks)
{
    ListReader reader(document);
    reader.read(blocks);
    return reader.listing;
}

} // namespace muster::tickets
