#include "core/tickets/filter.h"

#include "core/team/catalog/fields.h"

namespace muster::tickets {
namespace {

// Empty where any value will do.
QStringList choicesFor(const QString &key)
{
    QStringList choices;
    const auto name = [](auto value) { return nameOf(value); };
    if (key == u"stage")
        std::ranges::transform(kStages, std::back_inserter(choices), name);
    else if (key == u"priority")
        std::ranges::transform(kPriorities, std::back_inserter(choices), name);
    else if (key == u"level")
        std::ranges::transform(std::array{Level::Junior, Level::Mid, Level::Senior}, std::back_inserter(choices), name);
    return choices;
}

} // namespace

const QStringList &TicketFilter::keys()
{
    static const QStringList keys = {u"stage"_s, u"label"_s, u"role"_s, u"level"_s, u"priority"_s};
    return keys;
}

QStringList TicketFilter::valuesOf(const Ticket &ticket, const QString &key)
{
    if (key == u"stage")
        return {nameOf(ticket.stage)};
    if (key == u"label")
        return ticket.spec.routing.labels;
    if (key == u"priority")
        return {nameOf(ticket.spec.routing.priority)};
    if (key == u"level")
        return ticket.level() ? QStringList{nameOf(*ticket.level())} : QStringList();
    QStringList roles = {ticket.spec.routing.role, ticket.level() ? ticket.builder().role : QString(),
                         ticket.next ? ticket.next->who.role : QString()};
    roles.removeAll(QString());
    return roles;
}

Result<> TicketFilter::add(const QString &key, const QStringList &values)
{
    const QStringList choices = choicesFor(key);
    for (const QString &value : values) {
        m_wanted[key].append(value);
        if (!choices.isEmpty() && !choices.contains(value, Qt::CaseInsensitive))
            return fail(unknownValueMessage(value, choices));
    }
    return {};
}

bool TicketFilter::accepts(const Ticket &ticket) const
{
    return std::ranges::all_of(m_wanted.keys(), [&](const QString &key) {
        return std::ranges::any_of(valuesOf(ticket, key), [&](const QString &value) {
            return m_wanted[key].contains(value, Qt::CaseInsensitive);
        });
    });
}

} // namespace muster::tickets
