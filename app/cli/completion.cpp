#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"
#include "core/team/catalog/template.h"

namespace muster::cli {
namespace {

const QStringList kShells = {u"bash"_s, u"zsh"_s, u"fish"_s};

// Each template asks for the completions at a "place": the words of the command typed so far.
void addPlaces(Json &places, const Command &command, const QString &place)
{
    const auto entry = [](const QString &word, const QString &help) {
        return Json{{"word", word}, {"help", shellQuote(help.section(u'\n', 0, 0))}};
    };
    Json commands = Json::array();
    for (const Command &subcommand : command.subcommands)
        commands.push_back(entry(subcommand.name, subcommand.help));
    Json options = Json::array();
    for (const Option &option : command.options + commonOptions()) {
        options.push_back(entry(option.name, option.help));
        options.back()["takes_value"] = !option.valueName.isEmpty();
    }
    const QString arguments = command.arguments.join(u' ');
    places.push_back({{"place", place},
                      {"commands", commands},
                      {"options", options},
                      {"takes_slug", arguments.contains(u"SLUG")},
                      {"takes_path", arguments.contains(u"PATH")}});
    for (const Command &subcommand : command.subcommands)
        addPlaces(places, subcommand, place + u' ' + subcommand.name);
}

Result<Exit> runCompletion(const Invocation &invocation)
{
    const QString shell = invocation.arguments.first();
    if (!kShells.contains(shell))
        return fail(unknownValueMessage(shell, kShells));
    Json places = Json::array();
    addPlaces(places, rootCommand(), u"muster"_s);
    print(renderTemplate(u"completion/%1.txt"_s.arg(shell), {{"places", places}}));
    return Fine;
}

} // namespace

Command completionCommand()
{
    return {.name = u"completion"_s,
            .arguments = {u"SHELL"_s},
            .help = Tr::tr("Print the completion script for bash, zsh or fish"),
            .run = runCompletion};
}

} // namespace muster::cli
