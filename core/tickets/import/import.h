#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"
#include "core/tickets/create.h"
#include "core/tickets/import/work.h"

#include <stop_token>

namespace muster::importing {

inline const QString kGitHub = u"github"_s;

/// As `--from` takes them.
[[nodiscard]] QStringList trackerIds();
/// As its makers spell it.
[[nodiscard]] QString trackerTitle(const QString &id);

/// Only reads. `repository` is for GitHub.
[[nodiscard]] Result<Work> readWork(const Project &project, const QString &tracker, const QString &repository = {},
                                    const std::stop_token &stop = {});

/// A draft for each item that no ticket has as its Source yet, be that open, closed or archived.
[[nodiscard]] QList<tickets::NewTicket> draftsFor(const Project &project, const Work &work);
[[nodiscard]] Result<Plan> planImport(const Project &project, const Work &work,
                                      const QList<tickets::NewTicket> &drafts);

/// The trackers that have files in the project, each with how many drafts it would add, where that is any.
[[nodiscard]] QList<std::pair<QString, int>> findImportable(const Project &project);

} // namespace muster::importing
