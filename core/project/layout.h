#pragma once

#include "core/base/result.h"

#include <QStringList>

/// Where things are in a project, as paths from its root.
namespace muster {

inline const QString kTeamFile = u".claude/muster.json"_s;
inline const QString kAgentsFolder = u".claude/agents"_s;
/// Where Claude Code makes its worktrees. This one is from the top of the repository.
inline const QString kWorktreesFolder = u".claude/worktrees"_s;
inline const QString kBacklogFile = u"PENDING.md"_s;
inline const QString kUsualTicketsFolder = u"docs/tickets"_s;
inline const QString kLogName = u"LOG.md"_s;
/// Among the tickets, the folder that holds the archived ones.
inline const QString kArchiveName = u"archive"_s;

/// The paths that a team file can choose.
struct Layout
{
    QString ticketsFolder = kUsualTicketsFolder;

    /// What the team file in `root` says. The usual one where it has none, or one that cannot be used.
    [[nodiscard]] static Layout of(const QString &root);
    /// `typed` as a clean path. Fails where it is no folder of its own inside the project.
    [[nodiscard]] static Result<Layout> withTicketsIn(const QString &typed);

    [[nodiscard]] QString logFile() const { return ticketPath(kLogName); }
    [[nodiscard]] QString factsFile() const { return ticketPath(u"FACTS.md"_s); }
    /// A ticket's folder or, with a `name`, a file in it.
    [[nodiscard]] QString ticketPath(const QString &slug, const QString &name = {}) const;
    /// The reverse of ticketPath(): the slug, then any further parts. Empty for a path that is not below the tickets.
    [[nodiscard]] QStringList ticketPartsOf(const QString &path) const;

    bool operator==(const Layout &) const = default;
};

} // namespace muster
