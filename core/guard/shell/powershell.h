#pragma once

#include <QString>

namespace muster::guard::shell {

/// A PowerShell command in the words of a POSIX shell, as far as it deletes or writes a file or starts a program.
[[nodiscard]] QString fromPowerShell(QString command);

} // namespace muster::guard::shell
