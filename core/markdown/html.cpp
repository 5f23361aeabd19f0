#include "core/markdown/html.h"

#include "core/base/tr.h"
#include "core/markdown/document.h"

#include <QFileInfo>
#include <QUrl>

#include <cmark-gfm-core-extensions.h>

#include <numeric>

#include <QRegularExpression>

namespace muster::markdown {
namespace {

constexpr qsizetype kCellsPerPart = 400;

QString literalOf(cmark_node *node)
{
    return QString::fromUtf8(cmark_node_get_literal(node));
}

QString imageHtml(cmark_node *image, const LinkScope &scope)
{
    const QString address = QString::fromUtf8(cmark_node_get_url(image));
    const QString description = plainText(image);
    const LinkTarget target = resolveLink(address, scope);
    if (target.kind == LinkTarget::File && QFileInfo(target.path).isFile())
        return u"<img src=\"%1%2\" alt=\"%3\">"_s.arg(
            kImageScheme, QString::fromLatin1(QUrl::toPercentEncoding(target.path)), description.toHtmlEscaped());

    const QString notice = target.kind == LinkTarget::Web    ? Tr::tr("Remote image, not loaded: %1")
                           : target.kind == LinkTarget::File ? Tr::tr("Missing image: %1")
                                                             : Tr::tr("Image outside the project, not loaded: %1");
    const QString name = description.isEmpty() ? address.left(200) : u"%1 (%2)"_s.arg(description, address.left(200));
    return u"<span class=\"placeholder\">[%1]</span>"_s.arg(notice.arg(name).toHtmlEscaped());
}

QString rawInlineHtml(const QString &tag)
{
    static const QStringList harmless = {u"<br>"_s,  u"<br/>"_s,  u"<br />"_s, u"<sub>"_s, u"</sub>"_s,
                                         u"<sup>"_s, u"</sup>"_s, u"<kbd>"_s,  u"</kbd>"_s};
    if (harmless.contains(tag, Qt::CaseInsensitive))
        return tag;
    return tag.startsWith(u"<!--") ? u"<span class=\"comment\">%1</span>"_s.arg(tag.toHtmlEscaped())
                                   : tag.toHtmlEscaped();
}

// Reports and prompts put "Verdict: …" or "Tests in web: …" on lines of their own, which would otherwise run together.
bool opensWithLabel(cmark_node *node)
{
    static const QRegularExpression label(uR"(\A[A-Z][a-z]+(?: [a-z]+| in \S+)?: )"_s);
    return node && cmark_node_get_type(node) == CMARK_NODE_TEXT && label.match(literalOf(node)).hasMatch();
}

class InlineWriter
{
public:
    explicit InlineWriter(const LinkScope &scope)
        : m_scope(scope)
    {}

    QList<HtmlPart> partsOf(cmark_node *parent)
    {
        writeChildren(parent);
        return m_parts;
    }

private:
    void writeChildren(cmark_node *parent)
    {
        for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node))
            write(node);
    }

    void write(cmark_node *node)
    {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
            return writeText(literalOf(node));
        case CMARK_NODE_SOFTBREAK:
            return breakLine(opensWithLabel(cmark_node_next(node)) ? u"<br>"_s : u" "_s);
        case CMARK_NODE_LINEBREAK:
            return breakLine(u"<br>"_s);
        case CMARK_NODE_CODE:
            return append(u"<code>%1</code>"_s.arg(literalOf(node).toHtmlEscaped()));
        case CMARK_NODE_HTML_INLINE:
            return append(rawInlineHtml(literalOf(node)));
        case CMARK_NODE_IMAGE:
            return append(imageHtml(node, m_scope));
        case CMARK_NODE_FOOTNOTE_REFERENCE:
            return append(u"<sup><a href=\"#%1\">[%2]</a></sup>"_s.arg(footnoteAnchor(literalOf(node)).toHtmlEscaped(),
                                                                       literalOf(node).toHtmlEscaped()));
        case CMARK_NODE_EMPH:
            return wrap(node, u"<i>"_s, u"</i>"_s);
        case CMARK_NODE_STRONG:
            return wrap(node, u"<b>"_s, u"</b>"_s);
        case CMARK_NODE_LINK:
            return wrap(node, u"<a href=\"%1\">"_s.arg(QString::fromUtf8(cmark_node_get_url(node)).toHtmlEscaped()),
                        u"</a>"_s);
        default: // Strikethrough, whose type is numbered when its extension registers.
            return wrap(node, u"<s>"_s, u"</s>"_s);
        }
    }

    void wrap(cmark_node *node, const QString &opening, const QString &closing)
    {
        append(opening);
        m_openTags.append(opening);
        writeChildren(node);
        m_openTags.removeLast();
        append(closing);
    }

    void writeText(const QString &text)
    {
        QStringView rest = text;
        while (rest.size() > kCharactersPerPart || (partIsFull() && rest.contains(u' '))) {
            const qsizetype space = rest.left(kCharactersPerPart).lastIndexOf(u' ');
            const qsizetype cut =
                space >= 0 ? space + 1 : kCharactersPerPart - (rest[kCharactersPerPart].isLowSurrogate() ? 1 : 0);
            append(rest.first(cut).toString().toHtmlEscaped());
            startPart(0);
            rest = rest.sliced(cut);
        }
        append(rest.toString().toHtmlEscaped());
    }

    void breakLine(const QString &html)
    {
        if (m_parts.last().lines >= kLinesPerPart || partIsFull())
            return startPart(1);
        append(html);
        ++m_parts.last().lines;
    }

    [[nodiscard]] bool partIsFull() const { return m_parts.last().html.size() > kCharactersPerPart; }
    void startPart(int lines) { m_parts.append({m_openTags.join(QString()), lines}); }
    void append(const QString &html) { m_parts.last().html += html; }

    const LinkScope &m_scope;
    QList<HtmlPart> m_parts{HtmlPart()};
    QStringList m_openTags;
};

// Shares of the width, in percent, by the longest text in each column.
QList<int> columnShares(const QList<cmark_node *> &rows, qsizetype columns)
{
    QList<int> lengths(columns, 8);
    for (cmark_node *row : rows) {
        const QList<cmark_node *> cells = children(row);
        for (qsizetype i = 0; i < std::min(columns, cells.size()); ++i)
            lengths[i] = std::max(lengths[i], int(std::min<qsizetype>(plainText(cells[i]).size() + 4, 50)));
    }
    const int total = std::accumulate(lengths.begin(), lengths.end(), 0);
    for (int &length : lengths)
        length = std::max(1, length * 100 / total);
    return lengths;
}

} // namespace

QList<HtmlPart> inlineHtml(cmark_node *node, const LinkScope &scope)
{
    return InlineWriter(scope).partsOf(node);
}

QList<HtmlPart> tableHtml(cmark_node *table, const LinkScope &scope)
{
    const QList<cmark_node *> rows = children(table);
    const qsizetype columns = cmark_gfm_extensions_get_table_columns(table);
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(table);
    const qsizetype rowsPerPart = std::clamp<qsizetype>(kCellsPerPart / columns, 1, kLinesPerPart / 2);
    const QList<int> shares = rows.size() > rowsPerPart ? columnShares(rows, columns) : QList<int>();

    const auto rowHtml = [&](qsizetype row) {
        QString html = row > 0 && row % 2 == 0 ? u"<tr class=\"stripe\">"_s : u"<tr>"_s;
        const QList<cmark_node *> cells = children(rows[row]);
        for (qsizetype i = 0; i < std::min(columns, cells.size()); ++i) {
            QString content;
            for (const HtmlPart &part : inlineHtml(cells[i], scope))
                content += part.html;
            const QString align = alignments[i] == 'c' ? u"center"_s : alignments[i] == 'r' ? u"right"_s : u"left"_s;
            const QString width = shares.isEmpty() ? QString() : u" width=\"%1%\""_s.arg(shares[i]);
            html += u"<%1 align=\"%2\"%3>%4</%1>"_s.arg(row == 0 ? u"th"_s : u"td"_s, align, width, content);
        }
        return html + u"</tr>"_s;
    };

    QList<HtmlPart> parts;
    for (qsizetype first = 0; first < rows.size(); first += rowsPerPart) {
        const qsizetype end = std::min(first + rowsPerPart, rows.size());
        QString html = shares.isEmpty() ? u"<table>"_s : u"<table width=\"100%\">"_s;
        for (qsizetype row = first; row < end; ++row)
            html += rowHtml(row);
        const int delimiterLines = first == 0 ? 1 : 0;
        parts.append({html + u"</table>"_s, int(end - first) + delimiterLines});
    }
    return parts;
}

QString footnoteAnchor(const QString &number)
{
    return u"footnote:"_s + number;
}

} // namespace muster::markdown
