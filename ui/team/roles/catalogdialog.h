#pragma once

#include "core/team/team.h"

#include <QDialog>
#include <QTreeWidget>

namespace muster::ui {

class MarkdownPreview;

/// Browses the catalog's roles, showing the prompt that each would have on this team.
class CatalogDialog : public QDialog
{
    Q_OBJECT

public:
    CatalogDialog(const Team &team, QWidget *parent);

signals:
    void chosen(const QString &roleId);

private:
    void listRoles(const QString &filter);
    void showRole();
    void choose();
    [[nodiscard]] QString currentId() const;

    Team m_team;
    QStringList m_taken;
    QTreeWidget *m_roles;
    MarkdownPreview *m_prompt;
    QPushButton *m_add;
};

} // namespace muster::ui
