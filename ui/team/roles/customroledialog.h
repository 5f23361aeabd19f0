#pragma once

#include "core/team/team.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace muster::ui {

class LevelBox;

/// Asks for a role of the user's own.
class CustomRoleDialog : public QDialog
{
    Q_OBJECT

public:
    /// `entry` is one of the team's custom roles, to change it, or empty for a new one.
    CustomRoleDialog(const Team &team, const Json &entry, QWidget *parent);

signals:
    /// `entry` is valid for Team::customRoles.
    void described(const muster::Json &entry);

private:
    void finish();

    Team m_team;
    Json m_entry;
    QLineEdit *m_name;
    QLineEdit *m_purpose;
    QLineEdit *m_knows;
    LevelBox *m_level;
    QLabel *m_problem;
};

} // namespace muster::ui
