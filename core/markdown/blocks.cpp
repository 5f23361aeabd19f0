#include "core/markdown/blocks.h"

#include "core/markdown/document.h"
#include "core/markdown/frontmatter.h"
#include "core/markdown/html.h"
#include "core/markdown/lineopening.h"

#include <QHash>
#include <QRegularExpression>

namespace muster::markdown {
namespace {

class BlockWriter
{
public:
    BlockWriter(const Document &document, const LinkScope &scope)
        : m_document(document)
        , m_scope(scope)
    {}

    [[nodiscard]] const QList<Block> &blocks() const { return m_blocks; }

    void writeChildren(cmark_node *parent)
    {
        for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node))
            write(node);
    }

    void writeVerbatim(const Block &pattern, QStringView text)
    {
        if (text.endsWith(u'\n'))
            text.chop(1);
        QList<HtmlPart> parts{{{}, 0}};
        for (QStringView line : text.tokenize(u'\n')) {
            if (parts.last().lines >= kLinesPerPart || parts.last().html.size() > kCharactersPerPart)
                parts.append({{}, 0});
            if (parts.last().lines++ > 0)
                parts.last().html += u'\n';
            while (line.size() > kCharactersPerPart) {
                const qsizetype cut = kCharactersPerPart - (line[kCharactersPerPart].isLowSurrogate() ? 1 : 0);
                parts.last().html += line.first(cut);
                parts.append({{}, 0});
                line = line.sliced(cut);
            }
            parts.last().html += line;
        }
        add(pattern, parts);
    }

private:
    void write(cmark_node *node)
    {
        const int line = cmark_node_get_start_line(node);
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_PARAGRAPH:
            return add({.firstLine = line}, inlineHtml(node, m_scope));
        case CMARK_NODE_HEADING:
            return add({.kind = Block::Heading,
                        .headingLevel = cmark_node_get_heading_level(node),
                        .anchor = uniqueAnchor(plainText(node)),
                        .firstLine = line},
                       inlineHtml(node, m_scope));
        case CMARK_NODE_THEMATIC_BREAK:
            return add({.kind = Block::Rule, .firstLine = line});
        case CMARK_NODE_CODE_BLOCK:
            return writeVerbatim({.kind = Block::Code,
                                  .language = QString::fromUtf8(cmark_node_get_fence_info(node)).section(u' ', 0, 0),
                                  .firstLine = line},
                                 QString::fromUtf8(cmark_node_get_literal(node)));
        case CMARK_NODE_HTML_BLOCK:
            return writeRawHtml(QString::fromUtf8(cmark_node_get_literal(node)), line);
        case CMARK_NODE_BLOCK_QUOTE:
            return writeInside({.kind = Container::Quote, .line = line}, node);
        case CMARK_NODE_LIST:
            return writeList(node);
        case CMARK_NODE_FOOTNOTE_DEFINITION:
            return writeFootnote(node);
        default: // A table, whose type is numbered when its extension registers.
            return add({.kind = Block::Table, .firstLine = line}, tableHtml(node, m_scope));
        }
    }

    void writeRawHtml(const QString &html, int line)
    {
        const bool isComment = QStringView(html).trimmed().startsWith(u"<!--");
        writeVerbatim({.kind = isComment ? Block::Comment : Block::Code,
                       .language = isComment ? QString() : u"html"_s,
                       .firstLine = line},
                      html);
    }

    void writeList(cmark_node *list)
    {
        const bool ordered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
        const bool outerTight = m_tight;
        int number = cmark_node_get_list_start(list);
        for (cmark_node *item : children(list)) {
            Container container{.kind = ordered ? Container::Numbered : Container::Bullet,
                                .number = number++,
                                .line = cmark_node_get_start_line(item)};
            // The library takes an "[x]" anywhere in the line for a tick, so the mark is read here.
            const LineOpening opening = openingOf(m_document.line(container.line));
            if (opening.isTask() && qstrcmp(cmark_node_get_type_string(item), "tasklist") == 0)
                container.kind = opening.isTicked() ? Container::DoneTask : Container::OpenTask;
            m_tight = cmark_node_get_list_tight(list) != 0;
            writeInside(container, item);
        }
        m_tight = outerTight;
        m_nextIsTight = outerTight;
    }

    void writeFootnote(cmark_node *definition)
    {
        // Footnotes are shown last, wherever they were written.
        m_earliestLine = m_document.lineCount();
        if (++m_footnotes == 1)
            add({.kind = Block::Rule});
        const qsizetype first = m_blocks.size();
        writeInside({.kind = Container::Numbered, .number = m_footnotes}, definition);
        m_blocks[first].anchor = footnoteAnchor(QString::number(m_footnotes));
    }

    void writeInside(const Container &container, cmark_node *node)
    {
        m_containers.append(container);
        writeChildren(node);
        if (m_containers.last().opens)
            add({.firstLine = container.line});
        m_containers.removeLast();
    }

    void add(Block block, const QList<HtmlPart> &parts = {HtmlPart()})
    {
        block.firstLine = std::max(block.firstLine, m_earliestLine);
        block.tight = std::exchange(m_nextIsTight, m_tight);
        for (const HtmlPart &part : parts) {
            block.content = part.html;
            block.lineCount = part.lines;
            block.containers = m_containers;
            block.continued = &part != &parts.first();
            block.continues = &part != &parts.last();
            m_blocks.append(block);
            m_earliestLine = block.firstLine;
            block.firstLine += part.lines;
            for (Container &container : m_containers)
                container.opens = false;
        }
    }

    QString uniqueAnchor(const QString &title)
    {
        const QString anchor = headingAnchor(title);
        const int earlier = m_anchorUses[anchor]++;
        return earlier == 0 ? anchor : u"%1-%2"_s.arg(anchor).arg(earlier);
    }

    const Document &m_document;
    const LinkScope &m_scope;
    QList<Block> m_blocks;
    QList<Container> m_containers;
    QHash<QString, int> m_anchorUses;
    int m_earliestLine = 1;
    int m_footnotes = 0;
    bool m_tight = false;
    bool m_nextIsTight = false;
};

} // namespace

bool Block::laysOutLike(const Block &other) const
{
    const auto traits = [](const Block &block) {
        return std::tie(block.kind, block.headingLevel, block.tight, block.continued, block.continues, block.language,
                        block.content);
    };
    return traits(*this) == traits(other)
           && std::ranges::equal(containers, other.containers, {}, &Container::kind, &Container::kind);
}

Result<QList<Block>> renderBlocks(const QString &text, const LinkScope &scope)
{
    // Without a key, the dashes are rules.
    static const QRegularExpression opensWithKey(uR"(\A---\n[\w-]+:)"_s);
    const FrontmatterSpan header =
        text.startsWith(u"---") && opensWithKey.match(text).hasMatch() ? findFrontmatter(text) : FrontmatterSpan();
    const QString blankedHeader(QStringView(text).first(header.length).count(u'\n'), u'\n');
    MUSTER_LET(document, Document::parse(blankedHeader + text.mid(header.length)));

    BlockWriter writer(document, scope);
    if (header.length > 0)
        writer.writeVerbatim({.kind = Block::Code, .language = u"yaml"_s, .firstLine = 1}, header.yaml);
    writer.writeChildren(document.root());
    return writer.blocks();
}

} // namespace muster::markdown
