#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <stop_token>

namespace muster {

/// Runs git in `folder` and returns its output. No hook or file monitor that the repository names is run;
/// `status` can still run its filters, so only a command that the user typed may use that.
/// An exit status above `worstStatus` is an error, with git's own message.
[[nodiscard]] Result<QByteArray> runGit(const QString &folder, const QStringList &arguments, int worstStatus = 0,
                                        const std::stop_token &stop = {});

} // namespace muster
