#include "core/markdown/escape.h"

#include "core/base/result.h"

#include <QRegularExpression>

namespace muster::markdown {

QString inlineText(const QString &text)
{
    // Skips code spans and what is already escaped, then finds a tag's "<" or an import's "@".
    static const QRegularExpression active(
        uR"((?:\\.|(`++).*?(?<!`)\1(?!`)|`++)(*SKIP)(*FAIL)|(<(?=[A-Za-z/!?])|(?<![^\s*_(\[])@(?=\S)))"_s);
    return text.simplified().replace(active, uR"(\\2)"_s);
}

QString literalText(const QString &text)
{
    static const QRegularExpression markup(uR"(([\\`*\[<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|#$|(?<!\S)@(?=\S)))"_s);
    return text.simplified().replace(markup, uR"(\\1)"_s);
}

QString unescaped(const QString &text)
{
    return QString(text).replace(uR"(\<)"_s, u"<"_s).replace(uR"(\@)"_s, u"@"_s);
}

QString tableCell(const QString &text)
{
    return inlineText(text).replace(u'|', uR"(\|)"_s);
}

QString codeSpan(const QString &text)
{
    QString content = text.trimmed().replace(u'\n', u' ').replace(u'\r', u' ');
    QString fence = u"`"_s;
    while (content.contains(fence))
        fence += u'`';
    if (content.startsWith(u'`') || content.endsWith(u'`'))
        content = u' ' + content + u' ';
    return fence + content + fence;
}

QString codeBlock(const QString &text)
{
    QString fence = u"```"_s;
    while (text.contains(fence))
        fence += u'`';
    return fence + u'\n' + text + (text.endsWith(u'\n') ? QString() : u"\n"_s) + fence;
}

QString codeSpans(const QStringList &texts)
{
    QStringList spans;
    for (const QString &text : texts)
        spans.append(codeSpan(text));
    return spans.join(u", "_s);
}

} // namespace muster::markdown
