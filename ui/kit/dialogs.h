#pragma once

#include <QDialog>
#include <QMessageBox>
#include <QPushButton>

namespace muster::ui {

constexpr int kQuestionWidth = 480;

/// Gives `dialog` a title, `content`, Cancel and a primary button, and has it delete itself when closed.
/// Returns the primary button, which is the default and is connected to nothing.
QPushButton *layOutDialog(QDialog *dialog, const QString &title, QWidget *content, const QString &action);

/// Asks for one line of text.
class LineQuestion : public QDialog
{
public:
    struct Wording
    {
        QString title;
        QString label;
        QString hint;
        QString action;
    };
    /// Returns what is wrong with the text, or nothing where it was taken.
    using Answer = std::function<QString(const QString &)>;

    LineQuestion(const Wording &wording, const QString &text, const Answer &answer, QWidget *parent);
};

/// Asks about unsaved edits to `name`. exec() gives Save, Discard or Cancel.
class SaveQuestion : public QMessageBox
{
public:
    SaveQuestion(const QString &name, QWidget *parent);
};

} // namespace muster::ui
