#include "core/guard/shell/embedded.h"

#include "core/files/read.h"

#include <QFileInfo>

namespace muster::guard::shell {
namespace {

struct Token
{
    QStringView text;
    bool isString = false;
};

// Names, strings without their quotes, and single marks. Not a regular expression, whose set-up a hook cannot afford.
QList<Token> tokensOf(QStringView code)
{
    const auto isName = [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'$'; };
    QList<Token> tokens;
    for (qsizetype i = 0; i < code.size();) {
        const QChar c = code[i];
        qsizetype end = i + 1;
        if (c == u'"' || c == u'\'' || c == u'`') {
            const bool triple = code.sliced(i).startsWith(QString(3, c));
            const QStringView quote = code.sliced(i, triple ? 3 : 1);
            const qsizetype start = end = i + quote.size();
            while (end < code.size() && !code.sliced(end).startsWith(quote)
                   && (triple || c == u'`' || code[end] != u'\n'))
                end += code[end] == u'\\' ? 2 : 1;
            tokens.append({code.mid(start, end - start), true});
            end += quote.size();
        } else if (!c.isSpace()) {
            while (isName(c) && end < code.size() && isName(code[end]))
                ++end;
            tokens.append({code.sliced(i, end - i)});
        }
        i = end;
    }
    return tokens;
}

class CodeReader
{
public:
    CodeReader(const Call &call, const QString &code)
        : m_call(call)
        , m_tokens(tokensOf(code))
    {}

    QList<Write> read()
    {
        for (qsizetype i = 0; i < m_tokens.size(); ++i) {
            if (is(i, {u"="}) && i > 0 && !is(i + 1, {u"="}))
                m_paths.insert(m_tokens[i - 1].text, assignedPath(i + 1));
            else if (is(i, {u">"}) && m_call.words[0].endsWith(u"awk") && followsPrint(i))
                add(Write::Change, pathAt(i + 1));
            else if (is(i + 1, {u"("}))
                readCall(i);
        }
        return m_writes;
    }

private:
    [[nodiscard]] bool is(qsizetype i, std::initializer_list<QStringView> words) const
    {
        const Token token = m_tokens.value(i);
        return !token.isString && std::ranges::find(words, token.text) != words.end();
    }

    [[nodiscard]] bool followsPrint(qsizetype i) const
    {
        constexpr qsizetype kReach = 32;
        for (qsizetype back = i; back >= std::max<qsizetype>(0, i - kReach) && !is(back, {u"{", u"}", u";"}); --back) {
            if (is(back, {u"print", u"printf"}))
                return true;
        }
        return false;
    }

    // Empty unless the token is a whole path.
    [[nodiscard]] QString pathAt(qsizetype i) const
    {
        const Token token = m_tokens.value(i);
        if (is(i + 1, {u"+", u"/", u"%"}))
            return {};
        return token.isString ? token.text.toString() : m_paths.value(token.text);
    }

    [[nodiscard]] QString assignedPath(qsizetype i) const
    {
        if (is(i, {u"pathlib"}))
            i += 2;
        if (is(i, {u"Path"}))
            return is(i + 3, {u")"}) && !is(i + 4, {u"/", u"."}) ? pathAt(i + 2) : QString();
        return is(i + 1, {u".", u"("}) ? QString() : pathAt(i);
    }

    [[nodiscard]] bool isWritingMode(qsizetype i) const
    {
        const Token mode = m_tokens.value(is(i, {u"mode"}) ? i + 2 : i);
        return mode.isString && mode.text.size() <= 3
               && std::ranges::any_of(mode.text, [](QChar c) { return QStringView(u"wax+>").contains(c); });
    }

    // `i` is the function's name.
    void readCall(qsizetype i)
    {
        const QString first = is(i + 3, {u",", u")"}) ? pathAt(i + 2) : QString();
        const QString second = is(i + 3, {u","}) ? pathAt(i + 4) : QString();
        // `Path("x").name(` or `path.name(`.
        const QString receiver = !is(i - 1, {u"."})  ? QString()
                                 : is(i - 2, {u")"}) ? (is(i - 5, {u"Path"}) ? pathAt(i - 3) : QString())
                                                     : m_paths.value(m_tokens.value(i - 2).text);
        const bool ofFileModule = is(i - 2, {u"os", u"shutil", u"fs", u"File", u"FileUtils"});

        if (is(i, {u"write_text", u"write_bytes", u"touch", u"unlink"}) && !receiver.isEmpty()) {
            add(Write::Change, receiver);
        } else if (is(i, {u"open", u"openSync", u"fopen"})) {
            if (is(i + 3, {u","}) && isWritingMode(i + 4))
                add(Write::Change, first.isEmpty() && is(i + 5, {u","}) ? pathAt(i + 6) : first);
            else if (isWritingMode(i + 2))
                add(Write::Change, receiver);
        } else if (is(i, {u"writeFileSync", u"writeFile", u"appendFileSync", u"appendFile", u"createWriteStream",
                          u"file_put_contents"})
                   || (ofFileModule && is(i, {u"write"}))) {
            add(Write::Change, first);
        } else if (is(i, {u"rmtree", u"rmSync", u"rm_rf"})) {
            add(Write::RemoveTree, first);
        } else if (is(i, {u"unlinkSync"}) || (ofFileModule && is(i, {u"remove", u"unlink", u"delete"}))) {
            add(Write::Remove, first);
        } else if (is(i, {u"renameSync"}) || (ofFileModule && is(i, {u"rename", u"replace", u"move"}))) {
            add(Write::Remove, first);
            add(Write::Change, second);
        } else if (is(i, {u"copyFileSync"}) || (ofFileModule && is(i, {u"copy", u"copyfile", u"cp"}))) {
            add(Write::Change, second);
        }
    }

    void add(Write::Kind kind, const QString &path)
    {
        if (!path.isEmpty() && !path.contains(u'{'))
            m_writes.append({kind, m_call.absolute(path)});
    }

    const Call &m_call;
    QList<Token> m_tokens;
    QHash<QStringView, QString> m_paths;
    QList<Write> m_writes;
};

} // namespace

QList<Write> writesOfPatch(const Call &call, const QStringList &patchFiles, const QString &folder)
{
    QString patch = call.input;
    bool isWhole = true;
    for (const QString &file : patchFiles + QStringList{call.inputFile}) {
        if (file.isEmpty() || file == u"-")
            continue;
        if (const Result<QString> text = readText(call.absolute(file)))
            patch += *text;
        else
            isWhole = false;
    }
    QList<Write> writes;
    const QList<QStringView> lines = QStringView(patch).split(u'\n');
    for (qsizetype i = 1; i < lines.size(); ++i) {
        if (!lines[i - 1].startsWith(u"--- ") || !lines[i].startsWith(u"+++ "))
            continue;
        const QStringView header = lines[i].startsWith(u"+++ /dev/null") ? lines[i - 1] : lines[i];
        QString file = header.sliced(4).toString().section(u'\t', 0, 0).trimmed();
        if (file.startsWith(u"a/") || file.startsWith(u"b/"))
            file.remove(0, 2);
        writes.append({Write::Change, Call{.folder = folder}.absolute(file)});
    }
    // A patch that cannot be read may change any file.
    if (writes.isEmpty() || !isWhole)
        writes.append({Write::Change, folder + u'/' + kUnknown});
    return writes;
}

QList<Write> writesOfCode(const Call &call, const QString &code)
{
    return CodeReader(call, code).read();
}

} // namespace muster::guard::shell
