#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/team/catalog/template.h"

namespace muster::cli {
namespace {

QString asRoff(QString text)
{
    return u"\\&"_s + text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s).replace(u'\n', u' ');
}

Json manualOptions(const QList<Option> &options)
{
    Json rows = Json::array();
    for (const Option &option : options)
        rows.push_back({{"usage", asRoff(u"--%1 %2"_s.arg(option.name, option.valueName).trimmed())},
                        {"help", asRoff(option.help)}});
    return rows;
}

void addManualEntries(Json &entries, const Command &command, const QStringList &path)
{
    if (command.run) {
        entries.push_back({{"usage", asRoff((path + command.arguments).join(u' '))},
                           {"help", asRoff(command.help)},
                           {"options", manualOptions(command.options)}});
    }
    for (const Command &subcommand : command.subcommands)
        addManualEntries(entries, subcommand, path + QStringList{subcommand.name});
}

Result<Exit> runManual(const Invocation & /*invocation*/)
{
    Json commands = Json::array();
    addManualEntries(commands, rootCommand(), {u"muster"_s});
    print(renderTemplate(
        u"manual.txt"_s,
        {{"version", MUSTER_VERSION}, {"commands", commands}, {"common", manualOptions(commonOptions())}}));
    return Fine;
}

} // namespace

Command manualCommand()
{
    return {.name = u"manual"_s, .help = Tr::tr("Print the manual page, for man -l -"), .run = runManual};
}

} // namespace muster::cli
