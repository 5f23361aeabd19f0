#include "core/guard/shell/syntax.h"

#include "core/base/limits.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace muster::guard::shell {
namespace {

bool isOneOf(QChar c, QStringView characters)
{
    return characters.contains(c);
}

bool isNameCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

// The word as a keyword or a number would be written; empty where any of it is quoted or expanded.
QStringView bareText(const Word &word)
{
    return word.size() == 1 && word[0].kind == Piece::Text && !word[0].quoted ? word[0].text : QStringView();
}

bool leadsToCommand(QStringView word)
{
    static constexpr std::array<QStringView, 11> keywords = {u"if",    u"then", u"else", u"elif", u"fi", u"while",
                                                             u"until", u"do",   u"!",    u"{",    u"}"};
    return std::ranges::find(keywords, word) != keywords.end();
}

void appendText(Word &word, QStringView text, bool quoted)
{
    if (word.empty() || word.back().kind != Piece::Text || word.back().quoted != quoted)
        word.push_back({Piece::Text, quoted});
    word.back().text += text;
}

class Parser
{
public:
    Parser(QStringView text, int depth, bool &tooDeep)
        : m_rest(text)
        , m_depth(depth)
        , m_tooDeep(tooDeep)
    {}

    // To the end of the text or, if `nested`, to the ")" that closes the script.
    Script readScript(bool nested)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        Level level;
        while (!atEnd()) {
            if (takeAny(u" \t\r") || take(u"\\\n"))
                continue;
            if (m_rest.startsWith(u'#'))
                m_rest = m_rest.sliced(lengthUpTo(u"\n"));
            else if (take(u"\n"))
                endLine(level);
            else if (nested && level.openParentheses == 0 && !level.inPattern && take(u")"))
                break;
            else if (!readRedirection(level) && !readOperator(level))
                addWord(level, readWord());
        }
        endCommand(level);
        return std::move(level.script);
    }

private:
    struct HereDocument
    {
        size_t command = 0;
        QString delimiter;
        bool literal = false;
        bool stripsTabs = false;
    };

    struct Level
    {
        Script script;
        Command current;
        std::vector<HereDocument> awaited;
        int openParentheses = 0;
        bool inPattern = false; ///< Before the ")" of a branch of `case`.
        bool inTest = false;    ///< Inside `[[ ]]`, where ">" compares.
    };

    bool atEnd()
    {
        m_tooDeep = m_tooDeep || m_depth > kMaxNesting;
        return m_rest.isEmpty() || m_tooDeep;
    }

    bool take(QStringView token)
    {
        if (!m_rest.startsWith(token))
            return false;
        m_rest = m_rest.sliced(token.size());
        return true;
    }

    bool takeAny(QStringView characters)
    {
        return !m_rest.isEmpty() && isOneOf(m_rest[0], characters) && take(m_rest.first(1));
    }

    QStringView takeFirst(qsizetype length)
    {
        const QStringView taken = m_rest.left(length);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    [[nodiscard]] qsizetype lengthUpTo(QStringView characters) const
    {
        return std::ranges::find_if(m_rest, [&](QChar c) { return isOneOf(c, characters); }) - m_rest.begin();
    }

    QStringView takeThrough(QChar closer)
    {
        const QStringView taken = takeFirst(m_rest.indexOf(closer));
        takeFirst(1);
        return taken;
    }

    static void endCommand(Level &level)
    {
        const Command &current = level.current;
        const bool awaitsText = !level.awaited.empty() && level.awaited.back().command == level.script.size();
        if (!current.words.empty() || !current.outputFiles.empty() || !current.appendedFiles.empty() || awaitsText)
            level.script.push_back(std::exchange(level.current, {}));
        level.inTest = false;
    }

    void endLine(Level &level)
    {
        if (level.inTest)
            return;
        endCommand(level);
        for (const HereDocument &document : std::exchange(level.awaited, {}))
            level.script[document.command].inputText = readHereDocument(document);
    }

    Word readHereDocument(const HereDocument &document)
    {
        QString body;
        while (!m_rest.isEmpty()) {
            QStringView line = takeThrough(u'\n');
            while (document.stripsTabs && line.startsWith(u'\t'))
                line = line.sliced(1);
            if (line == document.delimiter)
                break;
            body.append(line).append(u'\n');
        }
        Word word;
        if (document.literal)
            appendText(word, body, true);
        else
            Parser(body, m_depth + 1, m_tooDeep).readQuoted(word, {});
        return word;
    }

    static void addWord(Level &level, Word word)
    {
        std::vector<Word> &words = level.current.words;
        const QStringView text = bareText(word);
        if (level.inPattern) {
            level.inPattern = text != u"esac";
        } else if (words.size() == 2 && bareText(words[0]) == u"case") {
            endCommand(level);
            level.inPattern = true;
        } else if (words.size() == 1 && bareText(words[0]) == u"function") {
            words.clear();
        } else if (!words.empty() || !leadsToCommand(text)) {
            level.inTest = words.empty() ? text == u"[[" : level.inTest && text != u"]]";
            words.push_back(std::move(word));
        }
    }

    bool readOperator(Level &level)
    {
        if ((level.inTest && takeAny(u"&|()<>")) || (level.inPattern && takeAny(u"(|")))
            return true;
        if (level.inPattern && take(u")")) {
            level.inPattern = false;
        } else if (take(u";;") || take(u";&")) {
            endCommand(level);
            level.inPattern = true;
        } else if (take(u"&&") || take(u"||") || takeAny(u";&")) {
            endCommand(level);
        } else if (take(u"|&") || take(u"|")) {
            endCommand(level);
            level.current.piped = true;
        } else if (take(u"()")) {
            level.current.words.clear();
        } else if (take(u"((")) {
            level.current.words.push_back({readOpaque(u'(', u')', 2)});
        } else if (m_rest.startsWith(u'(') || m_rest.startsWith(u')')) {
            const bool opens = takeFirst(1) == u"(";
            endCommand(level);
            if (opens || level.openParentheses > 0) {
                level.script.push_back({opens ? Command::EnterSubshell : Command::LeaveSubshell});
                level.openParentheses += opens ? 1 : -1;
            }
        } else {
            return false;
        }
        return true;
    }

    bool readRedirection(Level &level)
    {
        const qsizetype digits = std::ranges::find_if_not(m_rest, [](QChar c) { return c.isDigit(); }) - m_rest.begin();
        const QStringView ahead = m_rest.sliced(digits);
        if (level.inTest || !(ahead.startsWith(u'>') || ahead.startsWith(u'<') || m_rest.startsWith(u"&>"))
            || (digits == 0 && atProcessSubstitution()))
            return false;
        takeFirst(digits);

        Command &command = level.current;
        if (take(u"<<<")) {
            command.inputText = readTarget();
        } else if (take(u"<<")) {
            HereDocument document{.command = level.script.size(), .stripsTabs = take(u"-")};
            for (const Piece &piece : readTarget()) {
                document.delimiter += piece.text;
                document.literal = document.literal || piece.quoted;
            }
            level.awaited.push_back(document);
        } else if (take(u">&")) {
            Word target = readTarget();
            const QStringView name = bareText(target);
            if (name.isEmpty() || !std::ranges::all_of(name, [](QChar c) { return c.isDigit() || c == u'-'; }))
                command.outputFiles.push_back(std::move(target));
        } else if (take(u"&>>") || take(u">>") || take(u"<>")) {
            command.appendedFiles.push_back(readTarget());
        } else if (take(u"&>") || take(u">|") || take(u">")) {
            command.outputFiles.push_back(readTarget());
        } else if (take(u"<&") || take(u"<")) {
            command.inputFile = readTarget();
        }
        return true;
    }

    [[nodiscard]] bool atProcessSubstitution() const { return m_rest.startsWith(u"<(") || m_rest.startsWith(u">("); }

    Word readTarget()
    {
        while (takeAny(u" \t") || take(u"\\\n")) {
        }
        return readWord();
    }

    Word readWord()
    {
        Word word;
        if (atProcessSubstitution()) {
            takeFirst(2);
            appendText(word, u"/dev/fd/", true);
            word.push_back({Piece::Opaque, true, {}, readScript(true)});
        }
        while (!atEnd()) {
            if (take(u"\\\n"))
                continue;
            if (take(u"\\")) {
                appendText(word, takeFirst(1), true);
            } else if (take(u"'")) {
                appendText(word, takeThrough(u'\''), true);
            } else if (take(u"$'")) {
                readEscaped(word);
            } else if (take(u"\"") || take(u"$\"")) {
                appendText(word, {}, true);
                readQuoted(word, u"\"");
            } else if (isOneOf(m_rest[0], u"$`")) {
                readExpansion(word, false);
            } else if (!word.empty() && word.back().text.endsWith(u'=') && take(u"(")) {
                word.push_back(readOpaque(u'(', u')', 1));
            } else if (const qsizetype length = lengthUpTo(u" \t\r\n;&|()<>\\'\"$`"); length > 0) {
                appendText(word, takeFirst(length), false);
            } else {
                break;
            }
        }
        return word;
    }

    // `$'…'`, in which a backslash escapes.
    void readEscaped(Word &word)
    {
        appendText(word, {}, true);
        while (!atEnd() && !take(u"'")) {
            if (take(u"\\n"))
                appendText(word, u"\n", true);
            else
                appendText(word, takeFirst(take(u"\\") ? 1 : lengthUpTo(u"\\'")), true);
        }
    }

    // Between double quotes or, with no `closer`, a whole here-document.
    void readQuoted(Word &word, QStringView closer)
    {
        while (!atEnd() && (closer.isEmpty() || !take(closer))) {
            if (take(u"\\\n"))
                continue;
            if (take(u"\\"))
                appendText(word, !m_rest.isEmpty() && isOneOf(m_rest[0], u"$`\"\\") ? takeFirst(1) : u"\\", true);
            else if (isOneOf(m_rest[0], u"$`"))
                readExpansion(word, true);
            else
                appendText(word, takeFirst(std::max<qsizetype>(1, lengthUpTo(u"\\\"$`"))), true);
        }
    }

    void readExpansion(Word &word, bool quoted)
    {
        if (take(u"`")) {
            word.push_back(
                {Piece::Substitution, quoted, {}, Parser(takeThrough(u'`'), m_depth, m_tooDeep).readScript(false)});
        } else if (take(u"$((")) {
            word.push_back(readOpaque(u'(', u')', 2));
        } else if (take(u"$(")) {
            word.push_back({Piece::Substitution, quoted, {}, readScript(true)});
        } else if (take(u"${")) {
            const QString name = takeName();
            // With a check it is still the variable, where that is set.
            const bool plain = m_rest.startsWith(u'}') || m_rest.startsWith(u":?");
            const Piece::Kind kind = take(u":-") ? Piece::Defaulted : plain ? Piece::Variable : Piece::Opaque;
            word.push_back({kind, quoted, name, {}, readOpaque(u'{', u'}', 1).inner});
        } else if (take(u"$")) {
            if (const QString name = takeName(); !name.isEmpty())
                word.push_back({Piece::Variable, quoted, name});
            else if (takeAny(u"$?!#@*-"))
                word.push_back({Piece::Opaque, quoted});
            else
                appendText(word, u"$", quoted);
        }
    }

    QString takeName()
    {
        return takeFirst(std::ranges::find_if_not(m_rest, isNameCharacter) - m_rest.begin()).toString();
    }

    // Reads to where `open` brackets are closed.
    Piece readOpaque(QChar opener, QChar closer, int open)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        Piece opaque{Piece::Opaque, true};
        while (open > 0 && !atEnd()) {
            if (take(u"\"")) {
                readQuoted(opaque.inner, u"\"");
            } else if (isOneOf(m_rest[0], u"$`")) {
                readExpansion(opaque.inner, true);
            } else {
                open += int(m_rest[0] == opener) - int(m_rest[0] == closer);
                const QStringView text = takeFirst(m_rest[0] == u'\\' ? 2 : 1);
                if (open > 0 && text != u"'")
                    appendText(opaque.inner, text.right(1), false);
            }
        }
        return opaque;
    }

    QStringView m_rest;
    int m_depth;
    bool &m_tooDeep;
};

} // namespace

Result<Script> parse(QStringView text)
{
    bool tooDeep = false;
    Script script = Parser(text, 0, tooDeep).readScript(false);
    if (tooDeep)
        return fail(u"the command nests more than %1 levels deep"_s.arg(kMaxNesting));
    return script;
}

} // namespace muster::guard::shell
