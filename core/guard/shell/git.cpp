#include "core/guard/shell/git.h"

#include "core/files/read.h"
#include "core/guard/shell/options.h"
#include "core/guard/shell/patch.h"
#include "core/guard/shell/programs.h"
#include "core/project/project.h"

#include <QFileInfo>

namespace muster::guard::shell {
namespace {

QStringList wordsAt(const Json &rule, const char *key)
{
    return textAt(rule, key).split(u' ', Qt::SkipEmptyParts);
}

// `rule` is the subcommand's entry in git.json.
bool changesState(const Json &rule, const Options &options)
{
    if (options.has(wordsAt(rule, "unless") << u"--help"_s << u"-h"_s << u"--dry-run"_s)
        || wordsAt(rule, "reads").contains(options.operands.value(0)))
        return false;
    if (rule.contains("verbs"))
        return wordsAt(rule, "verbs").contains(options.operands.value(0));
    return options.has(wordsAt(rule, "when")) || options.operands.size() >= rule.value("operands", 0);
}

bool forcesPush(const Options &options)
{
    return options.has({u"-f"_s, u"--force"_s, u"--force-with-lease"_s, u"--mirror"_s})
           || std::ranges::any_of(options.operands, [](const QString &refspec) { return refspec.startsWith(u'+'); });
}

// The paths, as against the branches, that `git checkout` names.
QStringList checkedOutPaths(const Call &call, const Options &options)
{
    if (options.separator >= 0)
        return options.operands.mid(options.separator);
    QStringList paths = options.operands;
    paths.removeIf([&](const QString &path) { return !QFileInfo::exists(call.absolute(path)); });
    return paths;
}

QList<Write> workTreeWrites(const Call &call, const QString &subcommand, const Options &options)
{
    QList<Write> writes;
    const auto add = [&](Write::Kind kind, const QStringList &paths) {
        for (const QString &path : paths)
            writes.append({kind, path == u":/" ? Project::at(call.folder).own().top : call.absolute(path)});
    };
    const bool forces = options.has({u"-f"_s, u"--force"_s, u"--discard-changes"_s});
    const bool switches = (subcommand == u"checkout" && options.separator < 0) || subcommand == u"switch";
    if ((switches && forces) || (subcommand == u"reset" && options.has({u"--hard"_s}))) {
        add(Write::Restore, {u":/"_s});
    } else if (subcommand == u"stash"
               && QStringList{{}, u"push"_s, u"save"_s}.contains(options.separator == 0 ? QString()
                                                                                        : options.operands.value(0))) {
        const QStringList paths =
            options.operands.value(0) == u"save" ? QStringList() : options.operands.mid(options.separator == 0 ? 0 : 1);
        add(Write::Restore, paths.isEmpty() ? QStringList{u":/"_s} : paths);
    } else if (subcommand == u"checkout") {
        add(Write::Restore, checkedOutPaths(call, options));
    } else if (subcommand == u"restore"
               && (!options.has({u"--staged"_s, u"-S"_s}) || options.has({u"--worktree"_s, u"-W"_s}))) {
        add(Write::Restore, options.operands);
    } else if (subcommand == u"clean") {
        add(Write::Restore, options.operands.isEmpty() ? QStringList{u"."_s} : options.operands);
    } else if (subcommand == u"rm" && !options.has({u"--cached"_s})) {
        add(Write::Remove, options.operands);
    } else if (subcommand == u"mv") {
        Effects moved;
        std::ignore = addProgramEffects({QStringList{subcommand, u"--"_s} + options.operands, call.folder}, moved);
        writes = moved.writes;
    } else if (subcommand == u"apply") {
        writes = writesOfPatch(call, options.operands, call.folder);
    }
    return writes;
}

} // namespace

QString addGitEffects(Call call, Effects &effects)
{
    static const Json table = readJsonResource(u"guard/git.json"_s);
    const Options global(call.words.mid(1), {u"-C"_s, u"-c"_s, u"--git-dir"_s, u"--work-tree"_s}, true);
    call.folder = call.absolute(global.values({u"-C"_s}).value(0, u"."_s));
    const QString subcommand = global.operands.value(0);
    if (subcommand == u"rev-parse" && call.words.contains(u"--show-toplevel"))
        return Project::at(call.folder).own().top;

    const Json &rule = valueAt(table, subcommand.toStdString());
    const Options options(global.operands.mid(1), wordsAt(rule, "values") << u"--output"_s);
    for (const QString &file : options.values({u"--output"_s}))
        effects.writes.append({Write::Change, call.absolute(file)});
    if (rule.is_null() || !changesState(rule, options))
        return kUnknown;

    QList<Write> writes = workTreeWrites(call, subcommand, options);
    for (Write &write : writes) {
        write.byGit = true;
        write.takesUntracked =
            subcommand == u"clean"
            || (subcommand == u"stash" && options.has({u"-u"_s, u"--include-untracked"_s, u"-a"_s, u"--all"_s}));
    }
    effects.writes += writes;
    // Like `patch`, a plain `git apply` touches only the files.
    if (subcommand != u"apply" || options.has({u"--index"_s, u"--cached"_s, u"--3way"_s, u"-3"_s}))
        effects.gitChanges.append({subcommand, call.folder, subcommand == u"push" && forcesPush(options),
                                   !writes.isEmpty() && subcommand != u"stash" && subcommand != u"switch",
                                   effects.calls.size()});
    return kUnknown;
}

} // namespace muster::guard::shell
