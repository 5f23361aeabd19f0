#include "ui/project/ticketlook.h"

#include "core/base/tr.h"

namespace muster::ui {

ThemeColor colorOf(tickets::Stage stage)
{
    using enum tickets::Stage;
    switch (stage) {
    case Ready:
    case Tested:
    case Built:
        return &Theme::accent;
    case Escalated:
        return &Theme::warning;
    case Rework:
        return &Theme::danger;
    case Approved:
        return &Theme::success;
    case Draft:
    case Done:
        break;
    }
    return &Theme::muted;
}

ThemeColor colorOf(tickets::Verdict verdict)
{
    using enum tickets::Verdict;
    switch (verdict) {
    case Pass:
        return &Theme::success;
    case Fail:
        return &Theme::danger;
    case Blocked:
    case Partial:
        return &Theme::warning;
    case Unknown:
        break;
    }
    return &Theme::muted;
}

TicketAction nextActionOf(const tickets::Ticket &ticket)
{
    if (!ticket.next)
        return TicketAction::None;
    if (ticket.stage == tickets::Stage::Draft)
        return TicketAction::EditSpec;
    if (ticket.next->duty == Duty::Manager)
        return TicketAction::Close;
    return ticket.next->duty == Duty::Planner ? TicketAction::Read : TicketAction::CopyPrompt;
}

QString labelOf(TicketAction action)
{
    switch (action) {
    case TicketAction::CopyPrompt:
        return Tr::tr("Copy prompt");
    case TicketAction::EditSpec:
        return Tr::tr("Edit spec");
    case TicketAction::Read:
        return Tr::tr("Read it");
    case TicketAction::Close:
        return Tr::tr("Close ticket");
    case TicketAction::MakeTicket:
        return Tr::tr("Make a ticket");
    case TicketAction::None:
        break;
    }
    return {};
}

QString iconNameOf(TicketAction action)
{
    static const std::array names = {QString(), u"copy"_s, u"edit"_s, u"file"_s, u"check"_s, u"plus"_s};
    return names[size_t(action)];
}

} // namespace muster::ui
