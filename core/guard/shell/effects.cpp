#include "core/guard/shell/effects.h"

#include "core/base/limits.h"
#include "core/guard/shell/git.h"
#include "core/guard/shell/programs.h"
#include "core/guard/shell/syntax.h"

#include <QDir>
#include <QScopedValueRollback>

namespace muster::guard {
namespace shell {
namespace {

// Loops, braces and variables multiply a short text, so the characters that they yield are counted.
constexpr qsizetype kWorkLimit = 8 * kMebibyte;
constexpr qsizetype kWorkPerWord = 64;

const QString kUnknownText(kUnknown);

// The name in a word that starts with `name=`.
QString assignedName(const Word &word)
{
    if (word.empty() || word[0].kind != Piece::Text || word[0].quoted)
        return {};
    const QString &text = word[0].text;
    const qsizetype length =
        std::ranges::find_if(text, [](QChar c) { return !c.isLetterOrNumber() && c != u'_'; }) - text.begin();
    return QStringView(text).sliced(length).startsWith(u'=') ? text.first(length) : QString();
}

bool mentions(const std::vector<Word> &words, const QString &variable)
{
    return std::ranges::any_of(words, [&](const Word &word) {
        return std::ranges::any_of(
            word, [&](const Piece &piece) { return piece.kind != Piece::Text && piece.text == variable; });
    });
}

// Follows a script as the shell would, as far as the values of its words can be known.
class Interpreter
{
public:
    Result<Effects> run(const QString &command, const QString &folder)
    {
        m_state.folder = folder;
        runText(command);
        if (m_failure)
            return fail(*m_failure);
        return m_effects;
    }

private:
    struct State
    {
        QString folder;
        QStringList earlierFolders;
        QHash<QString, QString> variables;
        /// The variable of each open `for`, and its values.
        QMap<QString, QStringList> loops;
        /// Commands for when this shell ends.
        QStringList traps;
    };

    bool spend(qsizetype characters)
    {
        m_work += characters + kWorkPerWord;
        if (!m_failure && (m_work > kWorkLimit || m_depth > kMaxNesting))
            m_failure = Error{Error::BadInput, u"the command is too long or too involved to check"_s};
        return !m_failure;
    }

    // Each of these returns what the commands print, or kUnknown.

    QString runText(const QString &text)
    {
        const Result<Script> script = parse(text);
        if (!script)
            m_failure = script.error();
        return script && spend(text.size()) ? runScript(*script) : kUnknownText;
    }

    QString runInSubshell(const Script &script)
    {
        const QScopedValueRollback outer(m_state);
        return runScript(script);
    }

    QString runScript(const Script &script)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        const QScopedValueRollback outerTraps(m_state.traps, {});
        QList<State> outer;
        QString output;
        for (auto command = script.begin(); command != script.end() && spend(m_state.variables.size()); ++command) {
            if (command->kind == Command::EnterSubshell) {
                outer.append(m_state);
                m_state.traps.clear();
            } else if (command->kind == Command::LeaveSubshell) {
                runTraps();
                m_state = outer.takeLast();
            } else {
                output = runInLoops(*command, command->piped ? output : QString());
            }
        }
        runTraps();
        return output;
    }

    void runTraps()
    {
        for (const QString &trap : std::exchange(m_state.traps, {}))
            runText(trap);
    }

    QString runInLoops(const Command &command, const QString &input)
    {
        const auto loops = m_state.loops;
        for (const auto &[variable, values] : loops.asKeyValueRange()) {
            if (!spend(0) || !(mentions(command.words, variable) || mentions(command.outputFiles, variable)))
                continue;
            const QScopedValueRollback deeper(m_depth, m_depth + 1);
            m_state.loops.remove(variable);
            for (const QString &value : values) {
                m_state.variables.insert(variable, value);
                runInLoops(command, input);
            }
            m_state.loops.insert(variable, values);
            return kUnknownText;
        }
        return runCommand(command, input);
    }

    QString runCommand(const Command &command, const QString &input)
    {
        Call call{.folder = m_state.folder};
        call.input = command.inputText.empty() ? input : valueOf(command.inputText);
        call.inputFile = valueOf(command.inputFile);
        for (const Word &word : command.words) {
            const bool declares =
                call.words.isEmpty()
                || QStringList{u"export"_s, u"local"_s, u"readonly"_s, u"declare"_s}.contains(call.words[0]);
            if (const QString name = declares ? assignedName(word) : QString(); !name.isEmpty())
                assign(name, withHome(valueOf(word).mid(name.size() + 1)));
            else
                expand(word, call.words);
        }
        for (const auto &[kind, files] :
             {std::pair(Write::Overwrite, &command.outputFiles), {Write::Change, &command.appendedFiles}}) {
            for (const Word &file : *files) {
                if (const QString path = valueOf(file); !path.isEmpty())
                    m_effects.writes.append({kind, call.absolute(path)});
            }
        }
        return runCall(call);
    }

    QString runCall(Call call)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (call.words.isEmpty() || !spend(call.words.size() * kWorkPerWord + call.folder.size()))
            return {};
        call.words[0] = call.words[0].section(u'/', -1);
        m_effects.calls.append(call);
        if (const std::optional<QString> output = runBuiltIn(call))
            return *output;
        if (call.words[0] == u"git")
            return addGitEffects(call, m_effects);

        const Delegation inner = addProgramEffects(call, m_effects);
        const QScopedValueRollback outer(m_state);
        if (!inner.script.isEmpty()) {
            m_state.folder = call.folder;
            m_state.loops.clear();
            for (qsizetype i = 0; i < inner.scriptArguments.size(); ++i)
                m_state.variables.insert(QString::number(i), inner.scriptArguments[i]);
            return runText(inner.script);
        }
        QString output = inner.output;
        for (const Call &each : inner.calls)
            output = runCall(each);
        return output;
    }

    std::optional<QString> runBuiltIn(const Call &call)
    {
        const QString &name = call.words[0];
        QStringList operands = call.words.mid(1);
        if (name == u"eval")
            return runText(operands.join(u' '));
        if (name == u"trap" && operands.size() > 1) {
            m_state.traps.append(operands[operands[0] == u"--" ? 1 : 0]);
            return QString();
        }
        if (name == u"for" && !operands.isEmpty()) {
            m_state.loops.insert(operands[0], operands.size() > 2 ? operands.mid(2) : QStringList{kUnknownText});
            return QString();
        }
        operands.removeIf([](const QString &word) { return word.size() > 1 && word.startsWith(u'-'); });
        if (name == u"echo")
            return operands.join(u' ');
        if (name == u"cat" && operands.isEmpty() && call.inputFile.isEmpty())
            return call.input;
        if (name == u"pwd")
            return call.folder;
        if (name == u"mktemp")
            return QDir::tempPath() + u"/tmp."_s + kUnknown;
        if (name == u"read") {
            for (const QString &variable : std::as_const(operands))
                assign(variable,
                       operands.size() == 1 && !call.input.isEmpty() ? call.input.section(u'\n', 0, 0) : kUnknownText);
        } else if (name == u"popd" || (name == u"cd" && operands.value(0) == u"-")) {
            m_state.folder = m_state.earlierFolders.isEmpty() ? kUnknownText : m_state.earlierFolders.takeLast();
        } else if (name == u"cd" || name == u"pushd") {
            m_state.earlierFolders.append(
                std::exchange(m_state.folder, call.absolute(operands.value(0, QDir::homePath()))));
        } else {
            return std::nullopt;
        }
        return QString();
    }

    void assign(const QString &name, const QString &value)
    {
        m_state.loops.remove(name);
        m_state.variables.insert(name, value);
    }

    static QString withHome(const QString &text)
    {
        return text == u"~" || text.startsWith(u"~/") ? QDir::homePath() + text.mid(1) : text;
    }

    [[nodiscard]] std::optional<QString> variable(const QString &name) const
    {
        if (const auto assigned = m_state.variables.find(name); assigned != m_state.variables.end())
            return *assigned;
        if (name == u"PWD")
            return m_state.folder;
        if (name == u"TMPDIR")
            return QDir::tempPath();
        // Claude Code gives its shell and its hooks the same environment.
        const QString inherited = qEnvironmentVariable(name.toUtf8().constData());
        return inherited.isNull() ? std::nullopt : std::optional(inherited);
    }

    [[nodiscard]] QString variableOr(const QString &name, const QString &fallback) const
    {
        // The arguments of a function are not followed.
        const QString value = variable(name).value_or(name.toInt() > 0 ? kUnknownText : QString());
        return value.isEmpty() ? fallback : value;
    }

    QString valueOf(const Piece &piece, bool opensWord)
    {
        if (piece.kind == Piece::Text)
            return opensWord && !piece.quoted ? withHome(piece.text) : piece.text;
        const QString output = runInSubshell(piece.script);
        const QString inner = valueOf(piece.inner);
        const QString value = piece.kind == Piece::Substitution ? output
                              : piece.kind == Piece::Variable   ? variable(piece.text).value_or(kUnknownText)
                              : piece.kind == Piece::Defaulted  ? variableOr(piece.text, inner)
                                                                : kUnknownText;
        return spend(value.size()) ? value : QString();
    }

    QString valueOf(const Word &word)
    {
        QString value;
        for (const Piece &piece : word)
            value += valueOf(piece, &piece == word.data());
        return value;
    }

    // Appends the arguments that one word becomes.
    void expand(const Word &word, QStringList &arguments)
    {
        QStringList open; // The argument being built, once for each choice that braces have offered so far.
        const auto extend = [&](const QStringList &choices) {
            QStringList longer;
            for (const QString &start : open.isEmpty() ? QStringList{QString()} : open) {
                for (qsizetype i = 0; i < choices.size() && spend(start.size()); ++i)
                    longer.append(start + choices[i]);
            }
            open = longer;
        };
        for (const Piece &piece : word) {
            QString value = valueOf(piece, &piece == word.data());
            if (piece.quoted) {
                extend({value});
            } else if (piece.kind == Piece::Text) {
                const qsizetype opening = value.indexOf(u'{');
                const qsizetype closing = value.indexOf(u'}', opening);
                if (opening >= 0 && closing > 0 && QStringView(value).first(closing).sliced(opening).contains(u',')) {
                    extend({value.first(opening)});
                    extend(value.first(closing).sliced(opening + 1).split(u','));
                    value.remove(0, closing + 1);
                }
                extend({value});
            } else {
                const QStringList fields = value.simplified().split(u' ', Qt::SkipEmptyParts);
                for (qsizetype i = 0; i < fields.size(); ++i) {
                    if (i > 0)
                        arguments += std::exchange(open, {});
                    extend({fields[i]});
                }
            }
        }
        arguments += open;
    }

    State m_state;
    Effects m_effects;
    qsizetype m_work = 0;
    int m_depth = 0;
    std::optional<Error> m_failure;
};

} // namespace
} // namespace shell

QString Call::absolute(const QString &path) const
{
    return QDir::cleanPath(path.startsWith(u'/') || path.startsWith(kUnknown) ? path : folder + u'/' + path);
}

Result<Effects> effectsOf(const QString &command, const QString &folder)
{
    return shell::Interpreter().run(command, folder);
}

} // namespace muster::guard
