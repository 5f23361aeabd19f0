#include "core/staffing/detection/readme.h"

#include "core/markdown/document.h"
#include "core/markdown/frontmatter.h"
#include "core/staffing/detection/rules.h"

#include <QRegularExpression>

namespace muster::detection {
namespace {

constexpr qsizetype kOpeningLength = 12'000;
constexpr qsizetype kOpeningSentences = 8;

using Rewrites = QList<std::pair<QRegularExpression, QString>>;

std::pair<QRegularExpression, QString> rewrite(const QString &pattern, const QString &replacement = {})
{
    return {QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement};
}

QString rewritten(QString text, const Rewrites &rewrites)
{
    for (const auto &[pattern, replacement] : rewrites)
        text.replace(pattern, replacement);
    return text;
}

// Enough of reStructuredText, AsciiDoc and Org that their prose reads as Markdown.
QString otherMarkupAsMarkdown(const QString &text)
{
    static const Rewrites rewrites = {
        rewrite(uR"(^(?:\.\. |:[\w-]+:(?: |$)|#\+|image:|ifn?def::|endif::|\[.*\]$).*(?:\n+[ \t]+\S.*)*)"_s),
        rewrite(uR"(^(?:([=~^#*+-])\1{2,}\n)?(.+)\n([=~^#*+-])\3{2,}$)"_s, u"# \\2\n"_s),
        rewrite(uR"(^[=*]+ (?=\S))"_s, u"# "_s),
        rewrite(uR"((?::[\w:]+:)?`([^`<]+?)\s*<[^>]*>`_*)"_s, u"\\1"_s),
        rewrite(uR"(\b(?:https?|link):\S+\[([^\]]*)\])"_s, u"\\1"_s),
        rewrite(uR"(\|[\w .-]+\|_*|:[\w:]+:(?=`)|(?<=[`\w])__?(?!\w))"_s),
    };
    return rewritten(text, rewrites);
}

// Taglines often stand in centred HTML, which the Markdown parser would pass over.
QString htmlAsMarkdown(const QString &html)
{
    static const Rewrites rewrites = {
        rewrite(uR"((?is)<!--.*?(?:-->|\z)|<(table|details|pre|style|script|sup|sub)\b.*?(?:</\1>|\z))"_s, u"\n\n"_s),
        rewrite(uR"(\s*\n\s*)"_s, u" "_s),
        rewrite(uR"((?i)<a\b[^>]*>(?:(?!</a>).)*?<img\b.*?(?:</a>|\z))"_s),
        rewrite(uR"((?is)<a\b[^>]*>(.*?)</a>)"_s, u"[\\1](#)"_s),
        rewrite(uR"((?i)<h1\b[^>]*>\s*)"_s, u"\n\n# "_s),
        rewrite(uR"((?i)\s*</?(?:p|div|br|h\d|center|hr)\b[^>]*>\s*)"_s, u"\n\n"_s),
        rewrite(uR"(<[^>]*>)"_s),
    };
    return rewritten(html, rewrites).trimmed();
}

// The words of a paragraph, or nothing where it is a row of links or badges.
QString proseOf(cmark_node *paragraph)
{
    QString prose;
    qsizetype ownLetters = 0;
    for (cmark_node *node : markdown::children(paragraph)) {
        const cmark_node_type type = cmark_node_get_type(node);
        cmark_node *inner = cmark_node_first_child(node);
        if (type == CMARK_NODE_IMAGE || (inner && cmark_node_get_type(inner) == CMARK_NODE_IMAGE))
            continue;
        const bool isWrapper = type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG;
        const QString text = markdown::plainText(node);
        prose += text;
        const bool isLink =
            type == CMARK_NODE_LINK || (isWrapper && inner && cmark_node_get_type(inner) == CMARK_NODE_LINK);
        if (!isLink)
            ownLetters += std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    }
    return ownLetters * 4 >= prose.size() ? prose : QString();
}

bool isRealSentence(const QString &sentence)
{
    const bool isUnspaced = std::ranges::any_of(sentence, [](QChar c) { return c.script() == QChar::Script_Han; });
    const qsizetype leastSpaces = sentence.contains(u"://") ? 6 : sentence.endsWith(u'.') ? 1 : 2;
    return (sentence.count(u' ') >= leastSpaces || (isUnspaced && sentence.size() > 6))
           && !sentence.contains(rules().layout.readmeAsides);
}

class OpeningReader
{
public:
    [[nodiscard]] Opening read(const QString &markdown)
    {
        readBlocks(markdown);
        return m_opening;
    }

private:
    void readBlocks(const QString &markdown)
    {
        if (const auto document = markdown::Document::parse(markdown))
            readChildren(document->root());
    }

    void readChildren(cmark_node *parent)
    {
        for (cmark_node *node : markdown::children(parent)) {
            if (m_opening.sentences.size() >= kOpeningSentences)
                return;
            const cmark_node_type type = cmark_node_get_type(node);
            if (type == CMARK_NODE_HEADING)
                readHeading(sentencesOf(proseOf(node)).join(u' '));
            else if (type == CMARK_NODE_HTML_BLOCK)
                readHtml(QString::fromUtf8(cmark_node_get_literal(node)));
            else if (type == CMARK_NODE_PARAGRAPH && !m_offTopic)
                readParagraph(sentencesOf(proseOf(node)));
            else if (type == CMARK_NODE_BLOCK_QUOTE && isRealSentence(sentencesOf(markdown::plainText(node)).value(0)))
                readChildren(node);
        }
    }

    void readHeading(const QString &heading)
    {
        const bool isTitle = !std::exchange(m_pastTitle, true);
        m_offTopic = !isTitle && heading.contains(rules().layout.readmeOffTopics);
        if (isTitle)
            m_opening.title = heading;
    }

    void readHtml(const QString &html)
    {
        // Escaped markup can turn into HTML again, which is then left unread.
        if (std::exchange(m_inHtml, true))
            return;
        readBlocks(htmlAsMarkdown(html));
        m_inHtml = false;
    }

    void readParagraph(const QStringList &sentences)
    {
        // What follows "Note:" belongs to the note.
        const QString first = sentences.value(0);
        if (isRealSentence(first) || !first.contains(u':'))
            std::ranges::copy_if(sentences, std::back_inserter(m_opening.sentences), isRealSentence);
    }

    Opening m_opening;
    bool m_pastTitle = false;
    bool m_offTopic = false;
    bool m_inHtml = false;
};

} // namespace

Opening readOpening(const QString &text, std::string_view extension)
{
    // Their definitions stand at the end, past the opening.
    static const Rewrites references = {rewrite(uR"(\]\[[^\]\n]*\])"_s, u"](#)"_s)};
    const QString opening = text.mid(markdown::findFrontmatter(text).length, kOpeningLength);
    const bool isMarkdown = extension.starts_with('m');
    return OpeningReader().read(isMarkdown ? rewritten(opening, references) : otherMarkupAsMarkdown(opening));
}

QStringList sentencesOf(const QString &paragraph)
{
    static const QRegularExpression decoration(
        uR"(\e\[[\d;]*m|(?<!\S):[a-z_0-9+-]+:(?!\S)|[\x{1F000}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{FE0F}\p{Cf}\p{Cc}])"_s);
    static const QRegularExpression gap(
        uR"((?<=[.!?])(?<!\b[a-zA-Z]\.[a-zA-Z]\.|\b(?i:vs|cf|dr|mr|ms|st)\.|\b(?i:etc|inc|ltd)\.|\bincl\.|\bapprox\.) |(?<=[。！？]))"_s);
    return paragraph.simplified().remove(decoration).simplified().split(gap, Qt::SkipEmptyParts);
}

} // namespace muster::detection
