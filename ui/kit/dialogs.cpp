#include "ui/kit/dialogs.h"

#include "core/base/tr.h"
#include "ui/kit/field.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

QPushButton *layOutDialog(QDialog *dialog, const QString &title, QWidget *content, const QString &action)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout *column = makeColumn(dialog, kPageMargin, kPadding);
    column->addWidget(makeParagraph(title, TextStyle::Title));
    column->addWidget(content, 1);

    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    QPushButton *primary = makeButton(action, ButtonStyle::Primary);
    QHBoxLayout *buttons = makeRow(nullptr);
    column->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(primary);
    primary->setDefault(true);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    return primary;
}

LineQuestion::LineQuestion(const Wording &wording, const QString &text, const Answer &answer, QWidget *parent)
    : QDialog(parent)
{
    setMinimumWidth(kQuestionWidth);
    auto *line = new QLineEdit(text);
    auto *problem = new InlineBar;
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, kPadding);
    column->addWidget(new Field(wording.label, line, wording.hint));
    column->addWidget(problem);
    connect(layOutDialog(this, wording.title, content, wording.action), &QPushButton::clicked, this, [=, this] {
        if (const QString objection = answer(line->text().trimmed()); objection.isEmpty())
            accept();
        else
            problem->showMessage(InlineBar::Problem, objection);
    });
    line->selectAll();
    line->setFocus();
}

SaveQuestion::SaveQuestion(const QString &name, QWidget *parent)
    : QMessageBox(NoIcon, Tr::tr("Unsaved edits"), Tr::tr("Save your edits to %1?").arg(name), Save | Discard | Cancel,
                  parent)
{
    setTextFormat(Qt::PlainText);
    setContentsMargins(kGap, kGap, kGap, kGap);
    layout()->setSpacing(kPadding - 4);
    setDefaultButton(Save);
    button(Discard)->setText(Tr::tr("Discard"));
    setLook(button(Save), "primary");
}

} // namespace muster::ui
