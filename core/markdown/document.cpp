#include "core/markdown/document.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <cmark-gfm-core-extensions.h>

#include <mutex>
#include <shared_mutex>

namespace muster::markdown {
namespace {

using Walker = std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)>;

bool isAboveTable(cmark_node *block)
{
    return cmark_node_get_start_line(block) == 0 && cmark_node_next(block);
}

QList<cmark_syntax_extension *> extensionsNamed(std::initializer_list<const char *> names)
{
    cmark_gfm_core_extensions_ensure_registered();
    QList<cmark_syntax_extension *> found;
    for (const char *name : names)
        found.append(cmark_find_syntax_extension(name));
    return found;
}

cmark_node *parseTree(const QByteArray &utf8, Document::Syntax syntax)
{
    static const auto blockExtensions = extensionsNamed({"table", "tasklist"});
    static const auto allExtensions = extensionsNamed({"table", "strikethrough", "autolink", "tasklist"});
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(CMARK_OPT_FOOTNOTES),
                                                                             cmark_parser_free);
    for (cmark_syntax_extension *extension : syntax == Document::Full ? allExtensions : blockExtensions)
        cmark_parser_attach_syntax_extension(parser.get(), extension);
    cmark_parser_feed(parser.get(), utf8.constData(), utf8.size());
    // cmark-gfm switches the inline extensions' special characters on and off in a global table while it finishes.
    static std::shared_mutex finishing;
    if (syntax == Document::Full) {
        const std::unique_lock writing(finishing);
        return cmark_parser_finish(parser.get());
    }
    const std::shared_lock reading(finishing);
    return cmark_parser_finish(parser.get());
}

} // namespace

Result<Document> Document::parse(const QString &text, Syntax syntax)
{
    Document document;
    document.m_text = text;
    document.m_root.reset(parseTree(text.toUtf8(), syntax), cmark_node_free);
    for (qsizetype start = 0; start < text.size();) {
        document.m_lineStarts.append(start);
        const qsizetype end = text.indexOf(u'\n', start);
        start = end < 0 ? text.size() : end + 1;
    }

    document.m_codeLines.resize(document.lineCount());
    const Walker walker(cmark_iter_new(document.root()), cmark_iter_free);
    int depth = 0;
    for (cmark_event_type event; (event = cmark_iter_next(walker.get())) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walker.get());
        if (cmark_node_first_child(node))
            depth += event == CMARK_EVENT_ENTER ? 1 : -1;
        if (depth > kMaxNesting)
            return fail(Tr::tr("line %1 is nested more than %2 levels deep")
                            .arg(cmark_node_get_start_line(node))
                            .arg(kMaxNesting));
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
            const int last = std::min(cmark_node_get_end_line(node), document.lineCount());
            for (int line = cmark_node_get_start_line(node); line <= last; ++line)
                document.m_codeLines[line - 1] = true;
        }
    }
    return document;
}

QStringView Document::line(int number) const
{
    if (number < 1)
        return {};
    const QStringView line = QStringView(m_text).sliced(offsetOf(number), offsetOf(number + 1) - offsetOf(number));
    return line.endsWith(u'\n') ? line.chopped(1) : line;
}

QList<Section> Document::sections() const
{
    QList<Section> sections;
    QList<qsizetype> open;
    for (cmark_node *node : children(root())) {
        if (cmark_node_get_type(node) != CMARK_NODE_HEADING)
            continue;
        const int level = cmark_node_get_heading_level(node);
        const int start = cmark_node_get_start_line(node);
        while (!open.isEmpty() && sections[open.last()].level >= level)
            sections[open.takeLast()].lastLine = start - 1;

        // cmark-gfm's end line overshoots for an underlined heading, so look for the underline.
        int end = start;
        const auto isUnderline = [&](QStringView text) { return text.startsWith(level == 1 ? u'=' : u'-'); };
        if (cmark_node_get_end_line(node) > start) {
            do
                ++end;
            while (end < lineCount() && !isUnderline(line(end).trimmed()));
        }
        open.append(sections.size());
        sections.append({level, plainText(node).trimmed(), start, end + 1, lineCount(), node});
    }
    return sections;
}

QString plainText(cmark_node *node)
{
    QByteArray text;
    const Walker walker(cmark_iter_new(node), cmark_iter_free);
    for (cmark_event_type event; (event = cmark_iter_next(walker.get())) != CMARK_EVENT_DONE;) {
        cmark_node *current = cmark_iter_get_node(walker.get());
        const cmark_node_type type = cmark_node_get_type(current);
        if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
            text += cmark_node_get_literal(current);
        else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK
                 || (type == CMARK_NODE_PARAGRAPH && event == CMARK_EVENT_ENTER && !text.isEmpty()))
            text += ' ';
    }
    return QString::fromUtf8(text);
}

int firstLineOf(cmark_node *block)
{
    if (isAboveTable(block))
        return cmark_node_get_start_line(cmark_node_next(block));
    cmark_node *previous = cmark_node_previous(block);
    return previous && isAboveTable(previous) ? lastLineOf(previous) + 1 : cmark_node_get_start_line(block);
}

int lastLineOf(cmark_node *block)
{
    if (!isAboveTable(block))
        return cmark_node_get_end_line(block);
    int last = firstLineOf(block);
    const Walker walker(cmark_iter_new(block), cmark_iter_free);
    while (cmark_iter_next(walker.get()) != CMARK_EVENT_DONE) {
        const cmark_node_type type = cmark_node_get_type(cmark_iter_get_node(walker.get()));
        last += type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK ? 1 : 0;
    }
    return last;
}

QList<cmark_node *> children(cmark_node *node)
{
    QList<cmark_node *> nodes;
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        nodes.append(child);
    return nodes;
}

} // namespace muster::markdown
