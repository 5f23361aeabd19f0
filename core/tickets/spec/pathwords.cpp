#include "core/tickets/spec/pathwords.h"

#include "core/tickets/spec/pathtokens.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kPhraseReach = 40;

// Whether the words before a path say that it is not to change.
bool rulesOut(const Words &words)
{
    // "Nothing but `a.py`" lists it.
    if (words.contains({u"anything but", u"nothing but", u"nothing outside", u"anything outside", u"other than",
                        u"forget", u"anything except", u"nothing except"}))
        return false;
    return words.startsWith({u"not",           u"no",        u"never",        u"nothing",      u"none",
                             u"n a",           u"leave",     u"out of scope", u"excluded",     u"except",
                             u"but not",       u"untouched", u"unchanged",    u"read only",    u"read first",
                             u"for reference", u"see",       u"off limits",   u"forbidden",    u"avoid",
                             u"hands off",     u"stay out",  u"follow",       u"files to read"})
           || words.is({u"read", u"reference", u"references", u"context"})
           || words.contains({u"do not", u"don t", u"must not", u"may not", u"should not"});
}

class EntryReader
{
public:
    EntryReader(QStringView source, const QString &owner)
        : m_tokens(tokensOf(source))
        , m_owner(owner)
    {
        dropLabel();
    }

    EntryPaths read(bool mayBeName)
    {
        const qsizetype count = std::ranges::count(m_tokens, false, &Token::isInBrackets);
        for (qsizetype i = 0; i < m_tokens.size(); ++i) {
            const Token &token = m_tokens[i];
            noteClause(i);
            // A first word that no path follows, or that opens a list, is one itself.
            const bool isName = i == 0 && m_owner.isEmpty() && !token.isInBrackets
                                && (token.isCode ? m_tokens.value(1).mark == u',' || !hasSurePath(1, m_tokens.size())
                                                 : mayBeName && count == 1 && !Words(token.text).is({u"tbd", u"todo"}));
            if (!m_isRuledOut && (isName || isListed(i))) {
                take(token);
            } else if (!token.isInBrackets) {
                m_entry.rulesOut = m_entry.rulesOut || m_isRuledOut;
                m_previous = isPathLike(token) ? Mention : Other;
                m_opensClause =
                    !token.isCode
                    && (m_opensClause ? isLinkingWord(token) : !m_entry.paths.isEmpty() && token.text == u"into");
            }
        }
        m_entry.rulesOut = m_entry.rulesOut && m_entry.paths.isEmpty();
        return m_entry;
    }

private:
    enum Previous { Other, Listed, Mention };

    static bool isLinkingWord(const Token &token)
    {
        return Words(token.text).is({u"new",    u"file",   u"also", u"then",   u"its",    u"the",   u"test",
                                     u"tests",  u"in",     u"to",   u"into",   u"as",     u"well",  u"becomes",
                                     u"create", u"modify", u"edit", u"update", u"delete", u"remove"});
    }

    [[nodiscard]] bool hasSurePath(qsizetype from, qsizetype to) const
    {
        return std::any_of(m_tokens.begin() + from, m_tokens.begin() + to,
                           [](const Token &token) { return isSurelyPath(token, {}); });
    }

    // The words from there to the next path or mark.
    [[nodiscard]] Words wordsFrom(qsizetype first) const
    {
        QString text;
        for (qsizetype i = first;
             i < m_tokens.size() && text.size() < kPhraseReach && !m_tokens[i].isCode && !isSurelyPath(m_tokens[i], {})
             && m_tokens[i].isInBrackets == m_tokens[first].isInBrackets && (i == first || m_tokens[i].mark.isNull());
             ++i)
            text += m_tokens[i].text + u' ';
        return Words(text);
    }

    // "Read/write helpers: `a.py`". A label rules the path out only if that is all that it says.
    void dropLabel()
    {
        const qsizetype end = std::ranges::find(m_tokens, u':', &Token::mark) - m_tokens.begin();
        if (end == m_tokens.size() || !isSurelyPath(m_tokens[end], {})
            || (isSurelyPath(m_tokens[0], {}) && (end == 1 || m_tokens[0].isCode)) || hasSurePath(1, end))
            return;
        const Words label = wordsFrom(0);
        if (rulesOut(label)
            && (label.at(2).isEmpty() || label.contains({u"touch", u"change", u"edit", u"modify", u"scope"})))
            return;
        m_tokens.remove(0, end);
        m_tokens[0].mark = u';';
    }

    void noteClause(qsizetype i)
    {
        const Token &token = m_tokens[i];
        if (token.mark == u':')
            m_opensClause = m_previous != Listed && (m_opensClause || m_entry.paths.isEmpty());
        else if (!token.mark.isNull())
            m_opensClause = token.mark == u';' || m_previous != Mention;
        const bool opens = !token.isInBrackets && (!token.mark.isNull() || m_previous == Listed);
        m_isRuledOut = (opens && rulesOut(wordsFrom(i))) || (m_isRuledOut && token.mark != u';');
    }

    [[nodiscard]] bool isListed(qsizetype i) const
    {
        const Token &token = m_tokens[i];
        const QString beside = m_entry.paths.value(0, m_owner);
        if (token.isInBrackets)
            return isSurelyPath(token, beside)
                   && (token.followsAnd || (i > 0 && beside.isEmpty() && !m_entry.rulesOut));
        if (beside.isEmpty())
            return (m_opensClause || token.isCode) && !hasSurePath(i + 1, m_tokens.size())
                       ? isPathLike(token)
                       : isSurelyPath(token, {}) || (isPathLike(token) && m_tokens.value(i + 1).mark != QChar());
        const bool goesOnList = m_previous == Listed && token.mark != u':';
        // Below a folder, a name without one is in that folder, and so is listed already.
        return m_opensClause && (goesOnList ? isPathLike(token) : isSurelyPath(token, beside))
               && (!m_owner.endsWith(u'/') || token.text.contains(u'/'))
               && !Words(token.rest.left(kPhraseReach)).startsWith({u"is a", u"is the", u"shows", u"already"});
    }

    void take(const Token &token)
    {
        const QStringView line = token.rest.left(token.rest.indexOf(u'\n'));
        if (takesBack(Words(line)))
            m_entry.rulesOut = true;
        else if (!token.text.isEmpty())
            m_entry.paths += pathsOf(token);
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
    return source.startsWith(u'❌') || source.startsWith(u"~~") ? EntryPaths{.rulesOut = true}
                                                                : EntryReader(source, owner).read(mayBeName);
}

bool rulesOutBelow(QStringView label)
{
    const Words words(label);
    return rulesOut(Words(label.left(label.indexOf(u';')).left(label.indexOf(u','))))
           && !words.contains({u"other", u"else", u"not listed", u"these only", u"outside"});
}

bool takesBack(const Words &words)
{
    return words.startsWith({u"stays untouched", u"stays unchanged", u"stays as it is", u"must not change",
                             u"must not be", u"is not to be", u"untouched", u"for reference", u"is out of scope",
                             u"is off limits", u"is frozen", u"is not touched", u"context only", u"no change needed",
                             u"no changes needed"})
           || words.is({u"do not touch", u"do not edit", u"do not change", u"do not modify", u"read only", u"unchanged",
                        u"leave alone", u"no change", u"no changes", u"read", u"none", u"no"});
}

} // namespace muster::tickets
