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
    case Dropped:
        break;
    }
    return &Theme::muted;
}

ThemeColor verifiedColorOf(const tickets::Ticket &ticket)
{
    if (ticket.verified() != false)
        return ticket.verified() ? &Theme::success : &Theme::muted;
    return ticket.evidence.tests && !ticket.evidence.tests->isFailure() ? &Theme::warning : &Theme::danger;
}

ThemeColor colorOf(const tickets::Step &step)
{
    using enum tickets::Verdict;
    switch (step.round.verdict) {
    case Pass:
        return step.isStale || step.failedTests ? &Theme::warning : &Theme::success;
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

QString waitLabelOf(const QList<tickets::Wait> &waits)
{
    const tickets::Wait &wait = *std::ranges::max_element(waits, {}, &tickets::Wait::reason);
    const QString label = wait.reason == tickets::Wait::Cycle     ? Tr::tr("cycle with %1")
                          : wait.reason == tickets::Wait::Dropped ? Tr::tr("%1 was dropped")
                          : wait.reason == tickets::Wait::Missing ? Tr::tr("%1 is missing")
                                                                  : Tr::tr("after %1");
    return label.arg(wait.slug) + (waits.size() > 1 ? u" +%1"_s.arg(waits.size() - 1) : QString());
}

QString labelOf(tickets::Action action)
{
    switch (action) {
    case tickets::Action::CopyPrompt:
        return Tr::tr("Copy prompt");
    case tickets::Action::EditSpec:
        return Tr::tr("Edit spec");
    case tickets::Action::Read:
        return Tr::tr("Read it");
    case tickets::Action::Close:
        return Tr::tr("Close ticket");
    case tickets::Action::MakeTicket:
        return Tr::tr("Make a ticket");
    case tickets::Action::None:
        break;
    }
    return {};
}

QString iconNameOf(tickets::Action action)
{
    static const std::array names = {QString(), u"copy"_s, u"edit"_s, u"file"_s, u"check"_s, u"plus"_s};
    return names[size_t(action)];
}

} // namespace muster::ui
