#pragma once

#include "core/tickets/import/work.h"

#include <stop_token>

namespace muster::importing {

/// All open issues, through the user's own `gh`. `repository` is "[HOST/]OWNER/NAME", or empty for the one that `gh`
/// finds among the remotes of `root`.
[[nodiscard]] Result<Work> readGitHub(const QString &root, const QString &repository, const std::stop_token &stop);

} // namespace muster::importing
