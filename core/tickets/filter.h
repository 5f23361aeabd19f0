#pragma once

#include "core/tickets/ticket.h"

namespace muster::tickets {

/// Which tickets somebody wants to see. A ticket must have one of the values of each key that is given.
class TicketFilter
{
public:
    /// "stage", "label", "role", "level" and "priority".
    [[nodiscard]] static const QStringList &keys();
    /// What the ticket has for that key.
    [[nodiscard]] static QStringList valuesOf(const Ticket &ticket, const QString &key);

    /// Fails for a stage, level or priority that there is not.
    [[nodiscard]] Result<> add(const QString &key, const QStringList &values);
    [[nodiscard]] bool has(const QString &key) const { return m_wanted.contains(key); }
    [[nodiscard]] bool isEmpty() const { return m_wanted.isEmpty(); }
    [[nodiscard]] bool accepts(const Ticket &ticket) const;

private:
    QHash<QString, QStringList> m_wanted;
};

} // namespace muster::tickets
