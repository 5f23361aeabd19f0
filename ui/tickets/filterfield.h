#pragma once

#include "ui/project/ticketstore.h"

#include <QLineEdit>
#include <QMenu>

namespace muster::ui {

/// The text of a CardQuery. Its icon, and Alt+Down, offer the labels, roles, levels and priorities to filter by.
class FilterField : public QLineEdit
{
    Q_OBJECT

public:
    explicit FilterField(TicketStore &store);

private:
    void showChoices();
    void addChoice(QMenu &menu, const QString &key, const QString &value, const QString &label);

    TicketStore &m_store;
};

} // namespace muster::ui
