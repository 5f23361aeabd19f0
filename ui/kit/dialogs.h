#pragma once

#include <QDialog>
#include <QPushButton>

namespace muster::ui {

/// Gives `dialog` a title, `content`, Cancel and a primary button, and has it delete itself when closed.
/// Returns the primary button, which is the default and is connected to nothing.
QPushButton *layOutDialog(QDialog *dialog, const QString &title, QWidget *content, const QString &action);

} // namespace muster::ui
