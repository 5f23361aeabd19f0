#include "ui/wizard/rolecard.h"

#include "ui/kit/widgets.h"

namespace muster::ui {

RoleCard::RoleCard(const Role &role, bool taken)
    : m_taken(new QCheckBox(role.name))
    , m_level(new LevelBox(role.level))
{
    setLook(this, "card");
    m_taken->setChecked(taken);
    m_taken->setFont(scaledFont(1, QFont::DemiBold));
    m_taken->setAccessibleDescription(role.summary);
    m_level->setAccessibleName(tr("Level of %1").arg(role.name));
    m_level->setEnabled(taken);

    QVBoxLayout *column = makeColumn(this, 0, 2);
    column->setContentsMargins(12, kGap, kGap, 12);
    QHBoxLayout *top = makeRow(nullptr, 0, 4);
    column->addLayout(top);
    top->addWidget(m_taken, 1);
    if (role.id.isEmpty()) {
        QToolButton *edit = makeIconButton(u"edit"_s, tr("Change %1").arg(role.name));
        connect(edit, &QToolButton::clicked, this, &RoleCard::editRequested);
        top->addWidget(edit);
    }
    top->addWidget(m_level);
    QLabel *summary = makeParagraph(translated(role.summary), TextStyle::Caption);
    summary->setContentsMargins(kChoiceIndent, 0, 0, 0);
    column->addWidget(summary);

    connect(m_taken, &QCheckBox::toggled, m_level, &QWidget::setEnabled);
    connect(m_taken, &QCheckBox::toggled, this, &RoleCard::changed);
    connect(m_level, &QComboBox::currentIndexChanged, this, &RoleCard::changed);
}

} // namespace muster::ui
