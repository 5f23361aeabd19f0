#pragma once

#include "core/files/plan.h"
#include "core/tickets/flow/workflow.h"

namespace muster::tickets {

/// In the order in which they are written.
inline const QStringList kLargeTicketFiles = {u"proposal.md"_s, u"design.md"_s, u"tasks.md"_s};

struct NewTicket
{
    QString slug;
    QString title; ///< The slug where it is empty.
    /// The user's own words, quoted under What.
    QString request;
    /// It also gets a proposal, a design and a task list.
    bool large = false;
};

/// Refuses what cannot be a new ticket's slug, and suggests one.
[[nodiscard]] Result<> validateSlug(const QString &slug);

/// A valid slug for the title that no ticket of the project has or had.
[[nodiscard]] QString freeSlugFor(const Project &project, const QString &title);

/// The spec from its template, and LOG.md and FACTS.md where they are missing. Refuses a slug that is taken.
[[nodiscard]] Result<Plan> planNewTicket(const Project &project, const NewTicket &ticket);

/// What a missing file of a ticket starts as: spec.md or a report, by its name. Empty for any other.
[[nodiscard]] QString startingText(const QString &fileName, const QString &slug, const Workflow &workflow);

} // namespace muster::tickets
