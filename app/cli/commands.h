#pragma once

#include "app/cli/command.h"

/// Each is defined in the file of its name.
namespace muster::cli {

// Staffing
[[nodiscard]] Command undoCommand();
[[nodiscard]] Command showCommand();
[[nodiscard]] Command costCommand();

// Tickets

// The guard

// The wider methods
[[nodiscard]] Command handoffCommand();
[[nodiscard]] Command decisionCommand();

} // namespace muster::cli
