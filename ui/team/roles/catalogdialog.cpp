#include "ui/team/roles/catalogdialog.h"

#include "core/base/strings.h"
#include "core/staffing/generation/prompts.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/markdown/markdownpreview.h"

#include <QLineEdit>

namespace muster::ui {

CatalogDialog::CatalogDialog(const Team &team, QWidget *parent)
    : QDialog(parent)
    , m_team(team)
    , m_roles(new QTreeWidget)
    , m_prompt(new MarkdownPreview)
{
    for (const Role &member : Roster(team).members())
        m_taken << member.id << member.name;

    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter roles"));
    filter->setAccessibleName(tr("Filter roles"));
    filter->addAction(icon(u"search"_s), QLineEdit::LeadingPosition);
    m_roles->setAccessibleName(tr("Roles in the catalog"));
    m_roles->setHeaderHidden(true);
    m_roles->setRootIsDecorated(false);
    m_roles->setItemsExpandable(false);
    m_roles->setIndentation(0);
    m_prompt->setAccessibleName(tr("The role's prompt"));

    auto *content = new QWidget;
    QVBoxLayout *left = makeColumn(nullptr);
    left->addWidget(filter);
    left->addWidget(m_roles);
    QHBoxLayout *row = makeRow(content, 0, kPadding);
    row->addLayout(left, 1);
    row->addWidget(m_prompt, 2);
    m_add = layOutDialog(this, tr("Role catalog"), content, tr("Add to the team"));
    resize(900, 620);

    connect(filter, &QLineEdit::textChanged, this, &CatalogDialog::listRoles);
    connect(m_roles, &QTreeWidget::currentItemChanged, this, &CatalogDialog::showRole);
    connect(m_roles, &QTreeWidget::itemDoubleClicked, m_add, &QPushButton::click);
    connect(m_add, &QPushButton::clicked, this, &CatalogDialog::choose);
    listRoles({});
}

void CatalogDialog::listRoles(const QString &filter)
{
    QMap<QString, QList<const Role *>> groups;
    for (const QString &id : catalog::roleIds()) {
        const Role *role = catalog::role(id);
        if (QStringList{id, role->title, role->summary, role->use}.join(u' ').contains(filter.trimmed(),
                                                                                       Qt::CaseInsensitive))
            groups[translated(role->group)].append(role);
    }

    m_roles->clear();
    QTreeWidgetItem *firstFree = nullptr;
    for (const auto &[group, roles] : groups.asKeyValueRange()) {
        auto *heading = new QTreeWidgetItem(m_roles, {group});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFont(0, scaledFont(0.9, QFont::DemiBold));
        heading->setForeground(0, theme().muted);
        for (const Role *role : std::as_const(roles)) {
            const bool taken = m_taken.contains(role->id);
            auto *item = new QTreeWidgetItem(heading, {taken ? tr("%1 (on the team)").arg(role->id) : role->id});
            item->setData(0, Qt::UserRole, role->id);
            item->setIcon(0, levelIcon(role->level));
            if (!taken && !firstFree)
                firstFree = item;
        }
    }
    m_roles->expandAll();
    m_roles->setCurrentItem(firstFree);
    showRole();
}

QString CatalogDialog::currentId() const
{
    return m_roles->currentItem() ? m_roles->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void CatalogDialog::showRole()
{
    const Role *role = catalog::role(currentId());
    m_add->setEnabled(role && !m_taken.contains(role->id));
    if (!role) {
        m_prompt->setMarkdown(tr("Choose a role to read its prompt. If none fits, add a role of your own."));
        return;
    }
    m_prompt->setMarkdown(u"## %1\n\n**%2 · %3.** %4\n\n---\n\n%5"_s.arg(
        capitalized(role->title), levelLabel(role->level), capitalized(role->model()), role->use,
        generation::agentPrompt(m_team, *role)));
}

void CatalogDialog::choose()
{
    emit chosen(currentId());
    accept();
}

} // namespace muster::ui
