#include "core/tickets/spec/pathtokens.h"
#include "core/base/strings.h"

namespace muster::tickets {
namespace {

// The word without the punctuation, emphasis and link around it.
QString bareWord(QStringView word)
{
    if (const qsizetype link = word.indexOf(u"]("); link > 0) {
        QStringView target = word.left(word.lastIndexOf(u')')).mid(link + 2);
        while (target.startsWith(u"../"))
            target = target.sliced(3);
        word = word.first(link).sliced(word.startsWith(u'[') ? 1 : 0);
        word = target.endsWith(word) && !target.contains(u':') ? target : word;
    }
    while (word.size() > 1 && isOneOf(word.back(), u",;:.!\"'"))
        word.chop(1);
    while (word.startsWith(u'"') || word.startsWith(u'\''))
        word = word.sliced(1);
    while (word.size() > 2 && (word.front() == u'*' || word.front() == u'_') && word.back() == word.front()
           && !word.contains(u"*/") && !word.contains(u"/*."))
        word = word.sliced(1).chopped(1);
    return word.toString().replace(u"\\_"_s, u"_"_s).replace(u"\\*"_s, u"*"_s);
}

QChar markOf(QStringView word)
{
    if (Words(word).is({u"and", u"plus"}) || word == u"+" || word == u"&" || word == u"->" || word == u"→"
        || word == u"=>")
        return u',';
    if (word == u"-" || word == u"--" || word == u"—" || word == u"–" || word == u"#")
        return u':';
    while (word.endsWith(u'*') || word.endsWith(u'_'))
        word.chop(1);
    if (word.endsWith(u'.'))
        return u';';
    return !word.isEmpty() && isOneOf(word.back(), u",;:") ? word.back() : QChar();
}

QString tidyPath(QString path)
{
    if (const qsizetype colon = path.indexOf(u':');
        colon > 1 && colon + 1 < path.size() && (path[colon + 1].isDigit() || path.first(colon).contains(u'.')))
        path.truncate(colon);
    path = path.section(u"#L"_s, 0, 0).replace(u'\\', u'/');
    return path.startsWith(u"./") && path.size() > 2 ? path.sliced(2) : path;
}

QStringList expanded(const QString &path)
{
    const qsizetype open = path.indexOf(u'{');
    const qsizetype close = path.indexOf(u'}', open);
    if (open < 0 || close < 0 || !path.sliced(open, close - open).contains(u','))
        return {path};
    QStringList paths;
    for (const QString &choice : path.sliced(open + 1, close - open - 1).split(u','))
        paths.append(path.first(open) + choice.trimmed() + path.sliced(close + 1));
    return paths;
}

bool isWellKnownName(const QString &word)
{
    return (word.size() > 5 && word[0].isUpper() && word.endsWith(u"file") && word != u"Profile")
           || (word == word.toUpper()
               && Words(word).is({u"readme", u"license", u"changelog", u"notice", u"codeowners", u"authors", u"version",
                                  u"copying", u"build", u"workspace"}));
}

} // namespace

QList<Token> tokensOf(QStringView text)
{
    QList<Token> tokens;
    QChar mark = u';';
    bool followsAnd = false;
    const auto add = [&](const QString &word, bool isCode, qsizetype size, int depth) {
        tokens.append({word, isCode, text.sliced(size), depth > 0, depth > 0 ? QChar() : std::exchange(mark, {}),
                       std::exchange(followsAnd, false)});
    };
    for (int depth = 0; !text.isEmpty();) {
        qsizetype size = 1;
        if (text[0] == u'\n' && depth == 0 && mark.isNull()) {
            mark = u',';
        } else if (text[0] == u'(' || text[0] == u')') {
            depth = std::max(0, depth + (text[0] == u'(' ? 1 : -1));
        } else if (const qsizetype close = text[0] == u'`' ? text.indexOf(u'`', 1) : -1; close > 0) {
            size = close + 1;
            add(text.sliced(1, close - 1).trimmed().toString(), true, size, depth);
        } else if (!text[0].isSpace()) {
            // Brackets within a word belong to it, as in "app/(shop)/page.tsx".
            for (int inner = 0; size < text.size() && !text[size].isSpace() && text[size] != u'`'; ++size) {
                inner += int(text[size] == u'(') - int(text[size] == u')');
                if (inner < 0)
                    break;
            }
            const QStringView word = text.first(size);
            const bool isWord = (!Words(word).isEmpty() && !Words(word).is({u"and", u"plus"})) || word.contains(u"*/");
            if (isWord && !word.startsWith(u"]("))
                add(bareWord(word), false, size, depth);
            followsAnd = Words(word).is({u"and", u"plus"});
            if (const QChar next = markOf(word); depth == 0 && !next.isNull() && (mark.isNull() || next != u','))
                mark = next;
        }
        text = text.sliced(size);
    }
    return tokens;
}

bool isPathLike(const Token &token)
{
    const QString path = tidyPath(token.text);
    return (looksLikePath(path) || (token.isCode && looksLikePath(path.section(u' ', -1)) && path.contains(u'/')))
               ? !path.contains(u"://") && !Words(path).is({u"and or"})
               : isWellKnownName(path);
}

bool isSurelyPath(const Token &token, const QString &beside)
{
    const QString path = tidyPath(token.text);
    const QString ending = path.section(u'/', -1).section(u'.', 1).section(u'.', -1);
    if (!isPathLike(token) || path.contains(u" /") || (ending.isEmpty() && !token.isCode && !path.endsWith(u'/')))
        return isWellKnownName(path);
    return path.contains(u'/') || ending.isEmpty() || path.startsWith(u'.') || beside.endsWith(u'.' + ending)
           || ending.size() <= 2
           || Words(ending).is({u"cpp",  u"hpp",  u"java", u"tsx",   u"jsx",   u"mjs",  u"css",
                                u"scss", u"html", u"json", u"yml",   u"yaml",  u"toml", u"txt",
                                u"rst",  u"sql",  u"xml",  u"lock",  u"cfg",   u"ini",  u"mod",
                                u"sum",  u"php",  u"vue",  u"swift", u"proto", u"csv",  u"gradle"});
}

QStringList pathsOf(const Token &token)
{
    return expanded(tidyPath(token.text));
}

} // namespace muster::tickets
