#pragma once

#include "core/base/result.h"

#include <QStringList>

/// Where things are in a project, as paths from its root.
namespace muster {

inline const QString kTeamFile = u".claude/muster.json"_s;
inline const QString kAgentsFolder = u".claude/agents"_s;
/// Where Claude Code makes its worktrees. This one is from the top of the repository.
inline const QString kWorktreesFolder = u".claude/worktrees"_s;
inline const QString kTicketsFolder = u"docs/tickets"_s;
inline const QString kLogFile = u"docs/tickets/LOG.md"_s;
inline const QString kFactsFile = u"docs/tickets/FACTS.md"_s;
inline const QString kBacklogFile = u"PENDING.md"_s;

/// A ticket's folder or, with a `name`, a file in it.
[[nodiscard]] inline QString ticketPath(const QString &slug, const QString &name = {})
{
    return kTicketsFolder + u'/' + slug + (name.isEmpty() ? name : u'/' + name);
}

/// The reverse of ticketPath(): the slug, then any further parts. Empty for a path that is not below the tickets.
[[nodiscard]] inline QStringList ticketPartsOf(const QString &path)
{
    return path.startsWith(kTicketsFolder + u'/') ? path.sliced(kTicketsFolder.size()).split(u'/', Qt::SkipEmptyParts)
                                                  : QStringList();
}

} // namespace muster
