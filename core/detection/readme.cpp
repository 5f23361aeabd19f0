#include "core/detection/readme.h"

#include "core/markdown/document.h"

#include <QRegularExpression>

namespace muster::detection {
namespace {

constexpr qsizetype kOpeningLength = 12'000;
constexpr qsizetype kOpeningSentences = 4;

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
        rewrite(uR"((?is)<!--.*?(?:-->|\z)|<(h1|table|details|pre|style|script|sup|sub)\b.*?(?:</\1>|\z))"_s,
                u"\n\n"_s),
        rewrite(uR"(\s*\n\s*)"_s, u" "_s),
        rewrite(uR"((?is)<a\b[^>]*>(.*?)</a>)"_s, u"[\\1](#)"_s),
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
    static const QRegularExpression aside(
        uR"((?i)^(?:\[!|!!!|(?:note|warning|important|caution|tip|notice|update|news|new|status|license|copyright|)"
        uR"(documentation|docs|website|demo|author|version)\s*[:!]|(?:please|if you|see|read|check out|join|visit|)"
        uR"(click|thanks|special thanks|sponsored|follow|looking for|try)\b|table of contents)|\[!\[|\]\[|://|\s[|·•]\s|:$)"_s);
    const bool isUnspaced = std::ranges::any_of(sentence, [](QChar c) { return c.script() == QChar::Script_Han; });
    const qsizetype leastSpaces = sentence.endsWith(u'.') ? 1 : 2;
    return (sentence.count(u' ') >= leastSpaces || (isUnspaced && sentence.size() > 6)) && !sentence.contains(aside);
}

void collectSentences(cmark_node *parent, bool readsHtml, QStringList &sentences)
{
    for (cmark_node *node : markdown::children(parent)) {
        if (sentences.size() >= kOpeningSentences)
            return;
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_PARAGRAPH) {
            const QStringList found = sentencesOf(proseOf(node));
            // What follows "Note:" belongs to the note.
            if (!found.isEmpty() && (isRealSentence(found.first()) || !found.first().contains(u':')))
                std::ranges::copy_if(found, std::back_inserter(sentences), isRealSentence);
        } else if (type == CMARK_NODE_BLOCK_QUOTE) {
            if (isRealSentence(sentencesOf(markdown::plainText(node)).value(0)))
                collectSentences(node, readsHtml, sentences);
        } else if (type == CMARK_NODE_HTML_BLOCK && readsHtml) {
            const QString html = QString::fromUtf8(cmark_node_get_literal(node));
            if (const auto inner = markdown::Document::parse(htmlAsMarkdown(html)))
                collectSentences(inner->root(), false, sentences);
        }
    }
}

} // namespace

QStringList openingSentences(const QString &text, std::string_view extension)
{
    static const QRegularExpression frontmatter(uR"((?s)\A---\n.*?\n---\n)"_s);
    QString opening = text.left(kOpeningLength).remove(frontmatter);
    if (!extension.starts_with('m'))
        opening = otherMarkupAsMarkdown(opening);

    QStringList sentences;
    if (const auto document = markdown::Document::parse(opening))
        collectSentences(document->root(), true, sentences);
    return sentences.first(std::min(sentences.size(), kOpeningSentences));
}

QStringList sentencesOf(const QString &paragraph)
{
    static const QRegularExpression decoration(
        uR"((?<!\S):[a-z_0-9+-]+:(?!\S)|[\x{1F000}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{FE0F}\p{Cf}\p{Cc}])"_s);
    static const QRegularExpression gap(
        uR"((?<=[.!?])(?<!\b[a-zA-Z]\.[a-zA-Z]\.|\b(?i:vs|cf|dr|mr|ms|st)\.|\b(?i:etc|inc|ltd)\.|\bincl\.|\bapprox\.) |(?<=[。！？]))"_s);
    return paragraph.simplified().remove(decoration).simplified().split(gap, Qt::SkipEmptyParts);
}

} // namespace muster::detection
