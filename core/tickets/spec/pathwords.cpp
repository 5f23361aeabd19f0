#include "core/tickets/spec/pathwords.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kPhraseReach = 40;

struct Token
{
    QString text;
    bool isCode = false;
    QStringView rest; ///< The source after it.
    bool isInBrackets = false;
    /// The mark between it and the one before: ',' goes on with a list, ':' opens a description, ';' a new statement.
    QChar mark;
};

// The word without the punctuation, emphasis and link around it.
QString bareWord(QStringView word)
{
    if (const qsizetype link = word.indexOf(u"]("); link > 0)
        word = word.first(link).sliced(word.startsWith(u'[') ? 1 : 0);
    while (word.size() > 1 && QStringView(u",;:.!\"'").contains(word.back()))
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
    return !word.isEmpty() && QStringView(u",;:").contains(word.back()) ? word.back() : QChar();
}

QList<Token> tokensOf(QStringView text)
{
    QList<Token> tokens;
    QChar mark = u';';
    for (int depth = 0; !text.isEmpty();) {
        qsizetype size = 1;
        if (text[0] == u'\n' && depth == 0 && mark.isNull()) {
            mark = u',';
        } else if (text[0] == u'(' || text[0] == u')') {
            depth = std::max(0, depth + (text[0] == u'(' ? 1 : -1));
        } else if (const qsizetype close = text[0] == u'`' ? text.indexOf(u'`', 1) : -1; close > 0) {
            size = close + 1;
            tokens.append({text.sliced(1, close - 1).trimmed().toString(), true, text.sliced(size), depth > 0,
                           depth > 0 ? QChar() : std::exchange(mark, {})});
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
                tokens.append({bareWord(word), false, text.sliced(size), depth > 0,
                               depth > 0 ? QChar() : std::exchange(mark, {})});
            if (const QChar next = markOf(word); depth == 0 && !next.isNull() && (mark.isNull() || next != u','))
                mark = next;
        }
        text = text.sliced(size);
    }
    return tokens;
}

QString tidyPath(QString path)
{
    if (const qsizetype colon = path.indexOf(u':');
        colon > 1 && colon + 1 < path.size() && (path[colon + 1].isDigit() || path.first(colon).contains(u'.')))
        path.truncate(colon);
    path = path.section(u"#L"_s, 0, 0).replace(u'\\', u'/');
    return path.startsWith(u"./") && path.size() > 2 ? path.sliced(2) : path;
}

// "src/{a,b}.go" is two paths.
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

bool isPathLike(const Token &token)
{
    const QString path = tidyPath(token.text);
    return (looksLikePath(path) || (token.isCode && looksLikePath(path.section(u' ', -1)) && path.contains(u'/')))
               ? !path.contains(u"://") && !Words(path).is({u"and or"})
               : isWellKnownName(path);
}

// Among words, "self.items" and "read/write" look like paths too.
bool isSurelyPath(const Token &token, const QString &beside)
{
    const QString path = tidyPath(token.text);
    const QString ending = path.section(u'/', -1).section(u'.', 1).section(u'.', -1);
    if (!isPathLike(token) || (ending.isEmpty() && !token.isCode && !path.endsWith(u'/')))
        return isWellKnownName(path);
    return path.contains(u'/') || ending.isEmpty() || path.startsWith(u'.') || beside.endsWith(u'.' + ending)
           || ending.size() <= 2
           || Words(ending).is({u"cpp",  u"hpp",  u"java", u"tsx",   u"jsx",   u"mjs",  u"css",
                                u"scss", u"html", u"json", u"yml",   u"yaml",  u"toml", u"txt",
                                u"rst",  u"sql",  u"xml",  u"lock",  u"cfg",   u"ini",  u"mod",
                                u"sum",  u"php",  u"vue",  u"swift", u"proto", u"csv",  u"gradle"});
}

bool rulesOut(const Words &words)
{
    return words.startsWith({u"not",           u"no other",  u"no change", u"no changes", u"do not",    u"don t",
                             u"never",         u"nothing",   u"none",      u"n a",        u"leave",     u"out of scope",
                             u"excluded",      u"except",    u"but not",   u"untouched",  u"unchanged", u"read only",
                             u"for reference", u"reference", u"see",       u"off limits"});
}

class EntryReader
{
public:
    EntryReader(QStringView source, const QString &owner)
        : m_tokens(tokensOf(source))
        , m_owner(owner)
    {}

    EntryPaths read(bool mayBeName)
    {
        const qsizetype count = std::ranges::count(m_tokens, false, &Token::isInBrackets);
        for (qsizetype i = 0; i < m_tokens.size(); ++i) {
            const Token &token = m_tokens[i];
            if (token.isInBrackets && (!m_entry.paths.isEmpty() || i == 0 || !isSurelyPath(token, {})))
                continue;
            noteClause(token);
            const bool isName =
                i == 0 && m_owner.isEmpty() && !isLabel(i)
                && (token.isCode || (mayBeName && count == 1 && !Words(token.text).is({u"tbd", u"todo"})));
            if (m_isRuledOut) {
                m_entry.rulesOut = true;
            } else if (isName || isListed(token)) {
                take(token);
                continue;
            }
            m_previous = isPathLike(token) ? Mention : Other;
            m_opensClause =
                m_opensClause && !token.isCode
                && Words(token.text)
                       .is({u"new", u"file", u"also", u"then", u"its", u"the", u"test", u"tests", u"in", u"to",
                            u"becomes", u"create", u"modify", u"edit", u"update", u"delete", u"remove"});
        }
        m_entry.rulesOut = m_entry.rulesOut && m_entry.paths.isEmpty();
        return m_entry;
    }

private:
    enum Previous { Other, Listed, Mention };

    [[nodiscard]] bool isLabel(qsizetype i) const
    {
        return !isPathLike(m_tokens[i]) && i + 1 < m_tokens.size() && m_tokens[i + 1].mark == u':'
               && isSurelyPath(m_tokens[i + 1], {});
    }

    void noteClause(const Token &token)
    {
        if (token.mark == u':')
            m_opensClause = m_previous != Listed && (m_opensClause || m_entry.paths.isEmpty());
        else if (!token.mark.isNull())
            m_opensClause = token.mark == u';' || m_previous != Mention;
        const bool isNegative = !token.isCode && !isPathLike(token) && (!token.mark.isNull() || m_previous == Listed)
                                && rulesOut(Words(token.text + token.rest.left(kPhraseReach).toString()));
        m_isRuledOut = isNegative || (m_isRuledOut && token.mark != u';');
    }

    [[nodiscard]] bool isListed(const Token &token) const
    {
        if (m_entry.paths.isEmpty() && m_owner.isEmpty())
            return m_opensClause || token.isCode ? isPathLike(token) : isSurelyPath(token, {});
        const bool goesOnList = m_previous == Listed && token.mark != u':';
        return m_opensClause && (goesOnList ? isPathLike(token) : isSurelyPath(token, m_entry.paths.value(0, m_owner)))
               && !Words(token.rest.left(kPhraseReach)).startsWith({u"is a", u"is the", u"shows", u"already"});
    }

    void take(const Token &token)
    {
        const QStringView clause = token.rest.left(token.rest.indexOf(u'`')).left(token.rest.indexOf(u'\n'));
        if (takesBack(Words(clause)))
            m_entry.rulesOut = true;
        else if (!token.text.isEmpty())
            m_entry.paths += expanded(tidyPath(token.text));
        m_previous = Listed;
        m_opensClause = true;
    }

    QList<Token> m_tokens;
    const QString &m_owner;
    EntryPaths m_entry;
    Previous m_previous = Other;
    bool m_opensClause = true;
    bool m_isRuledOut = false;
};

} // namespace

EntryPaths pathsIn(QStringView source, const QString &owner, bool mayBeName)
{
    return EntryReader(source, owner).read(mayBeName);
}

bool takesBack(const Words &words)
{
    return words.startsWith({u"stays untouched", u"stays unchanged", u"must not change", u"is not to be", u"untouched",
                             u"for reference only"})
           || words.is(
               {u"do not touch", u"do not edit", u"do not change", u"do not modify", u"read only", u"unchanged"});
}

} // namespace muster::tickets
