#include "app/cli/commands.h"

#include "core/base/tr.h"

namespace muster::cli {

QList<Option> commonOptions()
{
    return {
        {u"project"_s, u"DIR"_s, Tr::tr("Work on this folder, instead of the project around the current one")},
        {u"answers"_s, u"FILE"_s, Tr::tr("Staff from this JSON file, without questions")},
        {u"json"_s, {}, Tr::tr("Print JSON")},
        {u"dry-run"_s, {}, Tr::tr("Show what would be written, and write nothing")},
        {u"diff"_s, {}, Tr::tr("Show each change as a diff")},
        {u"force"_s, {}, Tr::tr("Rewrite generated files that were edited; close a ticket on your own word")},
        {u"help"_s, {}, Tr::tr("Show this help")},
    };
}

Command rootCommand()
{
    Command root = staffCommand();

    // Staffing
    root.subcommands << guiCommand() << initCommand() << detectCommand() << undoCommand();
    root.subcommands << showCommand() << checkCommand() << costCommand();

    // Tickets
    root.subcommands << ticketCommand() << ticketsCommand() << nextCommand() << verifyCommand() << closeCommand()
                     << statusCommand() << searchCommand() << statsCommand();
    root.subcommands << renameCommand() << dropCommand() << reopenCommand() << archiveCommand() << backlogCommand()
                     << importCommand();

    // The guard
    root.subcommands << guardCommand() << hookCommand();

    // The wider methods
    root.subcommands << routeCommand() << handoffCommand() << decisionCommand() << exportCommand() << mcpCommand();

    // The program itself
    root.subcommands << completionCommand() << manualCommand();

    return root;
}

} // namespace muster::cli
