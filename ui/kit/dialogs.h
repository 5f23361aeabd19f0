#pragma once

#include <QDialog>
#include <QMessageBox>
#include <QPushButton>

namespace muster::ui {

/// Gives `dialog` a title, `content`, Cancel and a primary button, and has it delete itself when closed.
/// Returns the primary button, which is the default and is connected to nothing.
QPushButton *layOutDialog(QDialog *dialog, const QString &title, QWidget *content, const QString &action);

/// Asks about unsaved edits to `name`. exec() gives Save, Discard or Cancel.
class SaveQuestion : public QMessageBox
{
public:
    SaveQuestion(const QString &name, QWidget *parent);
};

} // namespace muster::ui
