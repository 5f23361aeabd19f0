#include "ui/team/roles/customroledialog.h"

#include "core/base/strings.h"
#include "core/team/roster.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

CustomRoleDialog::CustomRoleDialog(const Team &team, const Json &entry, QWidget *parent)
    : QDialog(parent)
    , m_team(team)
    , m_entry(entry.empty() ? Json::object() : entry)
    , m_name(new QLineEdit(textAt(entry, "name")))
    , m_purpose(new QLineEdit(textAt(entry, "description")))
    , m_knows(new QLineEdit(listAt(entry, "knows").join(u", "_s)))
    , m_level(new LevelBox(levelNamed(textAt(entry, "level")).value_or(Level::Mid)))
    , m_problem(makeParagraph({}, TextStyle::Error))
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, kPadding);
    column->addWidget(new Field(tr("Name"), m_name, tr("Lowercase with hyphens, such as release-notes-writer.")));
    column->addWidget(new Field(tr("Its job"), m_purpose, tr("One line. Work is routed to the role by these words.")));
    column->addWidget(
        new Field(tr("What it must know"), m_knows, tr("Paths to read first, or short notes, with commas.")));
    column->addWidget(new Field(tr("Level"), m_level));
    column->addWidget(m_problem);
    column->addStretch();
    QPushButton *save =
        layOutDialog(this, tr("A role of your own"), content, entry.empty() ? tr("Add to the team") : tr("Save"));
    resize(540, 470);
    connect(save, &QPushButton::clicked, this, &CustomRoleDialog::finish);
}

void CustomRoleDialog::finish()
{
    const Role role{.name = m_name->text().trimmed(),
                    .summary = m_purpose->text().trimmed(),
                    .level = m_level->level(),
                    .knows = splitList(m_knows->text())};
    const bool keepsItsName = !m_entry.empty() && role.name == textAt(m_entry, "name");
    if (const Result<> valid = validateNewRoleName(m_team, role.name); !valid && !keepsItsName) {
        m_problem->setText(capitalized(valid.error().message));
        m_name->setFocus();
    } else if (role.summary.isEmpty()) {
        m_problem->setText(tr("Say in one line what the role does."));
        m_purpose->setFocus();
    } else {
        m_entry.update(customRoleEntry(role));
        emit described(m_entry);
        accept();
    }
}

} // namespace muster::ui
