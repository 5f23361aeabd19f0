#pragma once

#include "core/files/plan.h"
#include "core/tickets/flow/workflow.h"

#include <QSet>

namespace muster::tickets {

/// In the order in which they are written.
inline const QStringList kLargeTicketFiles = {u"proposal.md"_s, u"design.md"_s, u"tasks.md"_s};

/// Whatever these hold is written as text, and opens no section of the spec.
struct NewTicket
{
    QString slug;
    QString title; ///< The slug where it is empty.
    /// The user's own words, quoted under What.
    QString request;
    /// It also gets a proposal, a design and a task list.
    bool large = false;
    QStringList criteria; ///< For Done means.
    Routing routing;      ///< Its priority, dependencies, labels and source are written.
};

/// Refuses what cannot be a new ticket's slug, and suggests one.
[[nodiscard]] Result<> validateSlug(const QString &slug);

/// Hands out slugs that no ticket of the project has or had.
class SlugPool
{
public:
    explicit SlugPool(const Project &project);

    /// A valid one for the title, which is then taken too.
    [[nodiscard]] QString take(const QString &title);

private:
    QSet<QString> m_taken;
};

/// The spec from its template, and LOG.md and FACTS.md where they are missing. Refuses a slug that is taken.
[[nodiscard]] Result<Plan> planNewTicket(const Project &project, const NewTicket &ticket);
/// The same within a plan, for a slug from the pool.
[[nodiscard]] Result<> addNewTicket(Plan &plan, const Project &project, const NewTicket &ticket);
/// Fails where a ticket has that slug, in any checkout or in the archive.
[[nodiscard]] Result<> checkSlugIsFree(const Project &project, const QString &slug);

/// What a missing file of a ticket starts as: spec.md or a report, by its name. Empty for any other.
[[nodiscard]] QString startingText(const QString &fileName, const QString &slug, const Workflow &workflow);

} // namespace muster::tickets
