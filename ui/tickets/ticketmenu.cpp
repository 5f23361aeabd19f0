#include "ui/tickets/ticketmenu.h"

#include "core/base/tr.h"
#include "core/tickets/create.h"
#include "core/tickets/lifecycle.h"
#include "core/tickets/reader.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"

namespace muster::ui {
namespace {

using tickets::Ticket;

struct TicketActions
{
    OpenProject &project;
    QString slug;
    QWidget *page;
    std::function<bool()> mayLeave;

    // It goes by the disk, which may be ahead of the window.
    void apply(const std::function<Result<Plan>(const Project &, const Ticket &)> &planner,
               const QString &thenShown = {}) const
    {
        project.apply(
            [planner, name = slug](const Project &where) -> Result<Plan> {
                MUSTER_LET(ticket, tickets::readTicket(where, name));
                return planner(where, ticket);
            },
            mayLeave && !thenShown.isEmpty() ? project.project().path(thenShown) : QString());
    }

    void rename() const
    {
        if (mayLeave && !mayLeave())
            return;
        const LineQuestion::Wording wording = {
            Tr::tr("Rename %1").arg(slug), Tr::tr("New slug"),
            Tr::tr("Its rows in the log, its backlog item, its cost and the tickets that depend on it follow."),
            Tr::tr("Rename")};
        const auto answer = [*this](const QString &typed) {
            if (typed == slug)
                return QString();
            if (const Result<> valid = tickets::validateSlug(typed); !valid)
                return valid.error().message;
            if (tickets::isTicket(project.project(), typed))
                return Tr::tr("ticket exists: %1").arg(typed);
            apply([typed](const Project &where, const Ticket &ticket) { return planRename(where, ticket, typed); },
                  project.layout().ticketPath(typed));
            return QString();
        };
        (new LineQuestion(wording, slug, answer, page))->open();
    }

    void drop() const
    {
        const LineQuestion::Wording wording = {
            Tr::tr("Drop %1").arg(slug), Tr::tr("Reason"),
            Tr::tr("Optional, for the log. The ticket's files stay, and you can reopen it."), Tr::tr("Drop")};
        const auto answer = [*this](const QString &reason) {
            apply([reason](const Project &where, const Ticket &ticket) {
                return planDrop(where, ticket, reason, QDate::currentDate());
            });
            return QString();
        };
        (new LineQuestion(wording, {}, answer, page))->open();
    }

    void archive() const
    {
        if (!mayLeave || mayLeave())
            apply([](const Project &where, const Ticket &ticket) { return tickets::planArchive(where, {ticket.slug}); },
                  project.layout().ticketsFolder);
    }

    void reopen() const
    {
        apply([](const Project &where, const Ticket &ticket) {
            return planReopen(where, ticket, {}, QDate::currentDate());
        });
    }

    void prioritize(tickets::Priority priority) const
    {
        const QString value = priority == tickets::Priority::Normal ? QString() : nameOf(priority);
        apply([value](const Project &where, const Ticket &ticket) {
            return planRouting(where, ticket, {{tickets::kPriorityKey, value}});
        });
    }
};

} // namespace

void addTicketActions(QMenu &menu, OpenProject &project, const Ticket &ticket, QWidget *page,
                      const std::function<bool()> &mayLeave)
{
    const TicketActions actions{project, ticket.slug, page, mayLeave};
    if (ticket.next && ticket.hasSpec) {
        QMenu *priorities = menu.addMenu(Tr::tr("Priority"));
        for (const tickets::Priority priority : tickets::kPriorities) {
            QAction *action =
                priorities->addAction(labelOf(priority), page, [actions, priority] { actions.prioritize(priority); });
            action->setCheckable(true);
            action->setChecked(priority == ticket.spec.routing.priority);
        }
    }
    menu.addAction(Tr::tr("Rename…"), page, [actions] { actions.rename(); });
    if (ticket.next) {
        menu.addAction(icon(u"close"_s), Tr::tr("Drop…"), page, [actions] { actions.drop(); });
    } else {
        menu.addAction(icon(u"undo"_s), Tr::tr("Reopen"), page, [actions] { actions.reopen(); });
        menu.addAction(icon(u"retire"_s), Tr::tr("Archive"), page, [actions] { actions.archive(); });
    }
}

} // namespace muster::ui
