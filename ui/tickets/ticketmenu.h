#pragma once

#include "ui/project/openproject.h"

#include <QMenu>

namespace muster::ui {

/// Adds what can become of a ticket: another priority or slug, dropping, reopening and archiving. Questions open over
/// `page`. `mayLeave` is for the page that has the ticket open, and is asked before its files move.
void addTicketActions(QMenu &menu, OpenProject &project, const tickets::Ticket &ticket, QWidget *page,
                      const std::function<bool()> &mayLeave = {});

} // namespace muster::ui
