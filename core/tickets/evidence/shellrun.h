#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

#include <chrono>
#include <functional>
#include <stop_token>

namespace muster::tickets {

/// What `timeout` exits with.
constexpr int kTimedOutStatus = 124;

struct RunControl
{
    std::chrono::seconds limit = std::chrono::minutes(30);
    /// Gets what the command prints, as it does, without colour codes. It is called on the running thread.
    std::function<void(const QString &)> show = [](const QString &) {};
    std::stop_token stop;
};

struct ShellRun
{
    int exitCode = 0;
    bool timedOut = false;
    QString ending; ///< The last megabyte or so of its output.
};

/// Nothing that the command starts outlives it. Fails where it cannot start, and with Error::Cancelled.
[[nodiscard]] Result<ShellRun>
runShell(const QString &command, const QString &folder, const RunControl &control,
         const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

} // namespace muster::tickets
