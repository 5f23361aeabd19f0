#include "app/cli/parser.h"

#include "app/cli/output.h"
#include "core/base/strings.h"
#include "core/base/tr.h"

#include <QDir>

namespace muster::cli {
namespace {

// An abbreviation that claude-stuffer accepted keeps its meaning, though a newer option starts the same way.
const QStringList kPreferredOptions = {u"dry-run"_s, u"answers"_s, u"project"_s, u"force"_s};

Result<Option> findOption(const Command &command, const QString &typed)
{
    QStringList names;
    QList<Option> matches;
    for (const Option &option : command.options + commonOptions()) {
        if (option.name == typed)
            return option;
        names.append(option.name);
        if (option.name.startsWith(typed))
            matches.append(option);
    }
    if (matches.size() > 1)
        matches.removeIf([](const Option &option) { return !kPreferredOptions.contains(option.name); });
    if (matches.size() == 1)
        return matches.first();
    const QString close = nearest(typed, names);
    return fail(close.isEmpty() ? Tr::tr("unknown option --%1; see --help").arg(typed)
                                : Tr::tr("unknown option --%1; did you mean --%2?").arg(typed, close));
}

// A sentence such as "--since is broken" is an argument.
bool isOption(const QString &word)
{
    return word == u"-h" || (word.startsWith(u"--") && !word.section(u'=', 0, 0).contains(u' '));
}

Result<> readOption(ParsedCommandLine &parsed, const QString &word, QStringList &rest)
{
    const bool joined = word.contains(u'=');
    MUSTER_LET(option, findOption(parsed.command, word == u"-h" ? u"help"_s : word.section(u'=', 0, 0).mid(2)));
    QStringList &values = parsed.invocation.options[option.name];
    if (option.valueName.isEmpty())
        return joined ? fail(Tr::tr("--%1 takes no value").arg(option.name)) : Result<>();
    if (!joined && rest.isEmpty())
        return fail(Tr::tr("--%1 needs a value: %2").arg(option.name, option.valueName));
    values.append(joined ? word.section(u'=', 1) : rest.takeFirst());
    return {};
}

Result<> enterSubcommand(ParsedCommandLine &parsed, const QString &word)
{
    QStringList names;
    for (const Command &subcommand : std::as_const(parsed.command.subcommands))
        names.append(subcommand.name);
    if (!names.contains(word)) {
        const QString close = nearest(word, names);
        return fail(close.isEmpty() ? Tr::tr("unknown command \"%1\"; see %2 --help").arg(word, parsed.path)
                                    : Tr::tr("unknown command \"%1\"; did you mean \"%2\"?").arg(word, close));
    }
    parsed.command = parsed.command.subcommands.value(names.indexOf(word));
    parsed.path += u' ' + word;
    return {};
}

QString usageLine(const Command &command, const QString &path)
{
    QStringList words = QStringList{path} + command.arguments;
    if (!command.subcommands.isEmpty())
        words.append(command.run ? u"[COMMAND]"_s : u"COMMAND"_s);
    return Tr::tr("usage: %1 [options]").arg(words.join(u' '));
}

Result<> checkArguments(const ParsedCommandLine &parsed)
{
    const QStringList &wanted = parsed.command.arguments;
    const QStringList &given = parsed.invocation.arguments;
    const QString usage = usageLine(parsed.command, parsed.path);
    if (!parsed.command.run)
        return fail(Tr::tr("%1 is missing").arg(u"COMMAND"_s) + u"\n\n"_s + helpText(parsed.command, parsed.path));
    if (given.size() < wanted.size() && !wanted[given.size()].startsWith(u'['))
        return fail(Tr::tr("%1 is missing").arg(wanted[given.size()]) + u'\n' + usage);
    if (given.size() > wanted.size() && !wanted.join(u' ').contains(u"..."))
        return fail(Tr::tr("unexpected argument \"%1\"").arg(given[wanted.size()]) + u'\n' + usage);
    return {};
}

Result<Project> projectFor(const Invocation &invocation)
{
    if (!invocation.has(u"project"_s))
        return Project::around(QDir::currentPath());
    const QString folder = invocation.value(u"project"_s);
    if (!QFileInfo(folder).isDir())
        return fail(Tr::tr("--project: %1 is not a folder").arg(folder));
    return Project::at(folder);
}

} // namespace

Result<ParsedCommandLine> parseCommandLine(const Command &root, const QStringList &words)
{
    ParsedCommandLine parsed{root, root.name};
    for (QStringList rest = words; !rest.isEmpty();) {
        const QString word = rest.takeFirst();
        if (word == u"--")
            parsed.invocation.arguments += std::exchange(rest, {});
        else if (isOption(word))
            MUSTER_TRY(readOption(parsed, word, rest));
        else if (word == u"help" && !parsed.command.subcommands.isEmpty())
            parsed.invocation.options.insert(word, {});
        else if (!parsed.command.subcommands.isEmpty())
            MUSTER_TRY(enterSubcommand(parsed, word));
        else
            parsed.invocation.arguments.append(word);
    }
    if (parsed.invocation.has(u"help"_s))
        return parsed;

    MUSTER_TRY(checkArguments(parsed));
    MUSTER_LET(project, projectFor(parsed.invocation));
    parsed.invocation.project = project;
    return parsed;
}

QString helpText(const Command &command, const QString &path)
{
    QString text = usageLine(command, path) + u"\n\n"_s + command.help + u'\n';
    QList<QStringList> rows;
    for (const Command &subcommand : command.subcommands)
        rows.append({{}, (QStringList{subcommand.name} + subcommand.arguments).join(u' '), subcommand.help});
    if (!rows.isEmpty())
        text += u'\n' + Tr::tr("Commands:") + u'\n' + tableText(std::exchange(rows, {}));
    for (const Option &option : command.options + commonOptions())
        rows.append({{}, u"--%1 %2"_s.arg(option.name, option.valueName), option.help});
    return text + u'\n' + Tr::tr("Options:") + u'\n' + tableText(rows).chopped(1);
}

} // namespace muster::cli
