#include "ui/kit/emptystate.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

EmptyState::EmptyState(const QString &iconName, const QString &title, const QString &advice, QWidget *parent)
    : QWidget(parent)
    , m_title(makeParagraph(title, TextStyle::Heading))
    , m_advice(makeParagraph(advice))
    , m_buttons(makeRow(nullptr))
{
    m_title->setAlignment(Qt::AlignHCenter);
    m_advice->setAlignment(Qt::AlignHCenter);
    m_buttons->setAlignment(Qt::AlignHCenter);

    auto *content = new QWidget;
    content->setMaximumWidth(440);
    QVBoxLayout *column = makeColumn(content);
    column->addStretch(2);
    column->addWidget(makeIconView(icon(iconName), 40), 0, Qt::AlignHCenter);
    column->addWidget(m_title);
    column->addWidget(m_advice);
    column->addSpacing(kGap);
    column->addLayout(m_buttons);
    column->addStretch(3);
    makeRow(this, kPadding)->addWidget(content);
}

void EmptyState::setText(const QString &title, const QString &advice)
{
    m_title->setText(title);
    m_advice->setText(advice);
}

QPushButton *EmptyState::addButton(const QString &text)
{
    QPushButton *button = makeButton(text, m_buttons->isEmpty() ? ButtonStyle::Primary : ButtonStyle::Normal);
    m_buttons->addWidget(button);
    return button;
}

} // namespace muster::ui
