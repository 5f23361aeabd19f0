#pragma once

#include "app/cli/command.h"

/// Each is defined in the file of its name.
namespace muster::cli {

// Staffing
[[nodiscard]] Command staffCommand();
[[nodiscard]] Command initCommand();
[[nodiscard]] Command guiCommand();
[[nodiscard]] Command detectCommand();
[[nodiscard]] Command undoCommand();
[[nodiscard]] Command showCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command costCommand();

// Tickets
[[nodiscard]] Command ticketCommand();
[[nodiscard]] Command ticketsCommand();
[[nodiscard]] Command nextCommand();
[[nodiscard]] Command verifyCommand();
[[nodiscard]] Command closeCommand();
[[nodiscard]] Command renameCommand();
[[nodiscard]] Command dropCommand();
[[nodiscard]] Command reopenCommand();
[[nodiscard]] Command archiveCommand();
[[nodiscard]] Command backlogCommand();
[[nodiscard]] Command importCommand();
[[nodiscard]] Command statusCommand();

[[nodiscard]] Command searchCommand();
[[nodiscard]] Command statsCommand();

// The guard
[[nodiscard]] Command guardCommand();
[[nodiscard]] Command hookCommand();
/// What `muster hook` does. Needs no QCoreApplication.
[[nodiscard]] Exit runHook();

// The wider methods
[[nodiscard]] Command routeCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command mcpCommand();
[[nodiscard]] Command handoffCommand();
[[nodiscard]] Command decisionCommand();

// The program itself
[[nodiscard]] Command completionCommand();
[[nodiscard]] Command manualCommand();

} // namespace muster::cli
