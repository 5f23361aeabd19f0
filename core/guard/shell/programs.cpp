#include "core/guard/shell/programs.h"

#include "core/files/read.h"
#include "core/guard/shell/options.h"
#include "core/guard/shell/patch.h"

#include <QFileInfo>

namespace muster::guard::shell {
namespace {

constexpr qsizetype kLongestPath = 1024;
constexpr qsizetype kMostStandIns = 16;

/// A row of programs.json, whose keys docs/guard.md describes, and the call's arguments read by it.
struct Program
{
    const Json &row;
    const Call &call;
    Options options;

    [[nodiscard]] QStringList list(const char *key) const { return textAt(row, key).split(u' ', Qt::SkipEmptyParts); }
    [[nodiscard]] bool has(const char *key) const { return options.has(list(key)); }
    [[nodiscard]] QStringList values(const char *key) const { return options.values(list(key)); }
    [[nodiscard]] QString folder() const { return call.absolute(values("folder").value(0, u"."_s)); }
    [[nodiscard]] bool applies() const
    {
        // `cargo fmt -- --check` passes its option on.
        const bool passesOn =
            options.separator >= 0 && list("unless").contains(options.operands.value(options.separator));
        return (!row.contains("when") || has("when")) && !has("unless") && !passesOn
               && !options.has({u"--help"_s, u"--version"_s});
    }
    /// The operands that name files.
    [[nodiscard]] QStringList files() const
    {
        QStringList files = options.operands;
        files.removeIf([](const QString &file) { return file.isEmpty() || file == u"-"; });
        return files.mid(has("script") ? 0 : row.value("skip", 0));
    }
};

struct Match
{
    const Json *row = nullptr;
    qsizetype nameWords = 0;
};

// The rows for the longest name that the call starts with: "cargo fmt" before "cargo".
QList<Match> rowsFor(const QStringList &words)
{
    static const Json table = readJsonResource(u"guard/programs.json"_s);
    QString program = words[0];
    while (program.startsWith(u"p") && (program.back().isDigit() || program.back() == u'.'))
        program.chop(1); // python3.12, pip3, php8

    QList<Match> matches;
    for (qsizetype count = std::min<qsizetype>(3, words.size()); count > 0 && matches.isEmpty(); --count) {
        const std::string name = (QStringList{program} + words.mid(1, count - 1)).join(u' ').toStdString();
        for (const Json &row : table) {
            if (std::ranges::any_of(row["names"],
                                    [&](const Json &each) { return each.get_ref<const std::string &>() == name; }))
                matches.append({&row, count});
        }
    }
    return matches;
}

Program programFor(const Match &match, const Call &call)
{
    const Json &row = *match.row;
    QStringList valued;
    for (const char *key : {"values", "script", "outputs", "folder", "module", "replace"})
        valued += textAt(row, key).split(u' ', Qt::SkipEmptyParts);
    QStringList arguments = call.words.mid(match.nameWords);
    if (row.value("dashless", false) && !arguments.isEmpty() && !arguments[0].startsWith(u'-'))
        arguments[0].prepend(u'-');
    return {row, call,
            Options(arguments, valued, QStringList{u"run"_s, u"feed"_s, u"shell"_s}.contains(textAt(row, "does")))};
}

Call wrappedCall(const Program &program)
{
    Call inner = program.call;
    inner.folder = program.folder();
    inner.words = program.options.operands.mid(program.row.value("skip", 0));
    while (!inner.words.isEmpty() && inner.words[0].contains(u'='))
        inner.words.removeFirst();
    return inner;
}

// As xargs does: the input becomes arguments.
Call fedCall(const Program &program)
{
    Call inner = wrappedCall(program);
    const QString input = std::exchange(inner.input, {}).simplified();
    const QStringList items = (input.isEmpty() ? QString(kUnknown) : input).split(u' ');
    if (const QString mark = program.values("replace").value(0); !mark.isEmpty())
        inner.words.replaceInStrings(mark, items[0].left(kLongestPath));
    else if (!inner.words.isEmpty())
        inner.words += items;
    return inner;
}

// `find` is not walked. One path for each folder and name, with kUnknown for the wildcards, stands for what it finds.
QStringList standInsForFind(const QStringList &words, bool &filtered)
{
    QStringList folders;
    qsizetype i = 1;
    for (; i < words.size() && !words[i].startsWith(u'-') && words[i] != u"(" && words[i] != u"!"; ++i)
        folders.append(words[i]);
    QStringList names;
    for (; i < words.size() && !words[i].startsWith(u"-exec"); ++i) {
        static const QStringList takesAll = {u"-type"_s, u"-mindepth"_s, u"-depth"_s, u"-delete"_s, u"-print"_s};
        filtered = filtered || (words[i].startsWith(u'-') && !takesAll.contains(words[i]));
        const bool negated = words[i - 1] == u"!" || words[i - 1] == u"-not" || words.value(i + 2) == u"-prune";
        if ((words[i] == u"-name" || words[i] == u"-iname") && !negated)
            names.append(words.value(i + 1).replace(u'*', kUnknown));
    }
    QStringList paths;
    for (const QString &folder : folders.isEmpty() ? QStringList{u"."_s} : folders.mid(0, kMostStandIns)) {
        for (const QString &name : names.mid(0, kMostStandIns))
            paths.append(folder + u'/' + kUnknown + u'/' + name);
        if (names.isEmpty())
            paths.append(folder + u'/' + kUnknown);
    }
    return paths;
}

Delegation followFind(const Call &call, Effects &effects)
{
    bool filtered = false;
    const QStringList found = standInsForFind(call.words, filtered);
    Delegation delegation{.output = found.join(u'\n')};
    if (call.words.contains(u"-delete")) {
        for (const QString &path : found)
            effects.writes.append({Write::RemoveTree, call.absolute(filtered ? path : path.chopped(1))});
    }
    for (qsizetype i = 0; i < call.words.size(); ++i) {
        if (!call.words[i].startsWith(u"-exec"))
            continue;
        QStringList words;
        for (++i; i < call.words.size() && call.words[i] != u";" && call.words[i] != u"+"; ++i)
            words.append(call.words[i]);
        for (const QString &path : found)
            delegation.calls.append(
                {QStringList(words).replaceInStrings(u"{}"_s, path.left(kLongestPath)), call.folder});
    }
    return delegation;
}

void addTransfers(const Program &program, const QString &action, Effects &effects)
{
    const Call &call = program.call;
    QStringList sources = program.files();
    const bool intoFolder = program.has("folder") || (action == u"link" && sources.size() == 1);
    if (!intoFolder && sources.size() < 2)
        return;
    const QString last = intoFolder ? program.folder() + u'/' : sources.takeLast();
    if (program.row.value("remote", false) && last.contains(u':'))
        return;
    const QString destination = call.absolute(last);
    const bool isFolder = !program.options.has({u"-T"_s})
                          && (sources.size() > 1 || last.endsWith(u'/') || QFileInfo(destination).isDir());
    for (const QString &source : std::as_const(sources)) {
        const QString from = call.absolute(source);
        const bool contentsOnly =
            source.endsWith(u"/.") || source == u"." || (program.row.value("remote", false) && source.endsWith(u'/'));
        effects.writes.append({Write::Overwrite,
                               isFolder && !contentsOnly ? destination + u'/' + from.section(u'/', -1) : destination,
                               action == u"link" ? QString() : from});
        if (action == u"move")
            effects.writes.append({Write::Remove, from});
    }
}

void addFormatting(const Program &program, Effects &effects)
{
    const QStringList files = program.files();
    for (const QString &file : files.isEmpty() && !program.call.words.contains(u"-") ? QStringList{u"."_s} : files) {
        QString path = program.call.absolute(file);
        if (path.endsWith(u"/..."))
            path.chop(4);
        effects.writes.append({Write::Change, QFileInfo(path).isFile() ? path : path + u'/' + kUnknown});
    }
}

void addPackageChange(const Program &program, Effects &effects)
{
    const bool namesPackage =
        std::ranges::any_of(program.files(), [](const QString &name) { return !name.startsWith(u'.'); });
    if (namesPackage || program.row.value("bare", false))
        effects.packageChanges.append(program.call);
}

void addWritesOf(const Program &program, const QString &action, Effects &effects)
{
    const auto add = [&](Write::Kind kind, const QStringList &files) {
        for (const QString &file : files)
            effects.writes.append({kind, program.call.absolute(file)});
    };
    if (action == u"edit")
        add(program.row.contains("appends") && !program.has("appends") ? Write::Overwrite : Write::Change,
            program.files());
    else if (action == u"mode")
        add(Write::ChangeMode, program.files());
    else if (action == u"remove")
        add(program.has("recursive") ? Write::RemoveTree : Write::Remove, program.files());
    else if (action == u"copy" || action == u"move" || action == u"link")
        addTransfers(program, action, effects);
    else if (action == u"format")
        addFormatting(program, effects);
    else if (action == u"package")
        addPackageChange(program, effects);
    else if (action == u"file")
        add(Write::Change, program.list("file"));
    else if (action == u"patch" && !program.files().isEmpty())
        add(Write::Change, program.files().first(1));
    else if (action == u"patch")
        effects.writes += writesOfPatch(program.call, program.values("script"), program.folder());
}

} // namespace

Delegation addProgramEffects(const Call &call, Effects &effects)
{
    if (call.words[0] == u"find")
        return followFind(call, effects);

    for (const Match &match : rowsFor(call.words)) {
        const Program program = programFor(match, call);
        if (!program.applies())
            continue;
        for (const QString &file : program.values("outputs")) {
            if (!file.isEmpty() && file != u"-")
                effects.writes.append({Write::Change, call.absolute(file)});
        }

        const QString action = textAt(program.row, "does");
        const QStringList &operands = program.options.operands;
        if (action == u"run")
            return {{wrappedCall(program)}};
        if (action == u"feed")
            return {{fedCall(program)}};
        if (action == u"shell" && program.options.has({u"-c"_s}))
            return {.script = operands.value(0), .scriptArguments = operands.mid(1)};
        if (action == u"shell")
            return {.script = operands.isEmpty() ? call.input : QString()};
        if (const QString module = program.values("module").value(0); !module.isEmpty() && call.words.contains(module))
            return {{{call.words.mid(call.words.indexOf(module)), call.folder}}};

        addWritesOf(program, action, effects);
    }
    return {};
}

bool isTestRunner(const Call &call)
{
    return std::ranges::any_of(rowsFor(call.words),
                               [](const Match &match) { return textAt(*match.row, "does") == u"test"; });
}

} // namespace muster::guard::shell
