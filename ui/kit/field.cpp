#include "ui/kit/field.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QWheelEvent>

namespace muster::ui {

Field::Field(const QString &label, QWidget *control, const QString &hint)
    : m_control(control)
    , m_hint(makeParagraph({}, TextStyle::Caption))
{
    QLabel *title = makeLabel(label);
    title->setFont(scaledFont(1, QFont::DemiBold));
    title->setBuddy(control);
    control->setAccessibleName(label);
    QVBoxLayout *column = makeColumn(this, 0, 5);
    column->addWidget(title);
    column->addWidget(control);
    column->addWidget(m_hint);
    setHint(hint);
}

void Field::setHint(const QString &hint)
{
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
    m_control->setAccessibleDescription(hint);
}

QWidget *makeChoice(QAbstractButton *button, const QString &explanation)
{
    QLabel *sentence = makeParagraph(explanation, TextStyle::Caption);
    sentence->setContentsMargins(kChoiceIndent, 0, 0, 0);
    button->setAccessibleDescription(explanation);
    auto *choice = new QWidget;
    QVBoxLayout *column = makeColumn(choice, 0, 2);
    column->addWidget(button);
    column->addWidget(sentence);
    return choice;
}

LevelBox::LevelBox(Level level)
{
    for (const Level each : {Level::Junior, Level::Mid, Level::Senior})
        addItem(levelIcon(each), u"%1 · %2"_s.arg(levelLabel(each), capitalized(modelOf(each))));
    setCurrentIndex(int(level));
    setAccessibleName(Tr::tr("Level"));
}

} // namespace muster::ui
