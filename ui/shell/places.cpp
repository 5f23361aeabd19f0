#include "ui/shell/places.h"

#include "core/base/tr.h"
#include "ui/insights/insightspage.h"
#include "ui/team/teampage.h"
#include "ui/tickets/records/decisionlist.h"
#include "ui/tickets/records/inbox.h"
#include "ui/tickets/records/logpage.h"
#include "ui/tickets/ticketspage.h"

namespace muster::ui {
namespace {

Place logPlace(const LogKind &kind)
{
    return {.title = kind.title,
            .iconName = kind.iconName,
            .createPage = [kind](OpenProject &project) { return new LogPage(project, kind); },
            .file = kind.file};
}

} // namespace

QList<Place> places()
{
    QList<Place> all;

    // Tickets
    all << Place{Tr::tr("Tickets"), u"tickets"_s, [](OpenProject &project) { return new TicketsPage(project); }};

    // Team
    all << Place{.title = Tr::tr("Team"),
                 .iconName = u"team"_s,
                 .createPage = [](OpenProject &project) { return new TeamPage(project); },
                 .claims = TeamPage::claims};

    // Insights
    all << Place{Tr::tr("Insights"), u"insights"_s, [](OpenProject &project) { return new InsightsPage(project); }};

    // Records
    all << logPlace(inboxKind()) << logPlace(decisionsKind());

    return all;
}

} // namespace muster::ui
