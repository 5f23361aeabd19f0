#pragma once

#include "ui/kit/field.h"

#include <QFrame>

namespace muster::ui {

/// A role on offer: take it or leave it, and choose its level.
class RoleCard : public QFrame
{
    Q_OBJECT

public:
    RoleCard(const Role &role, bool taken);

    [[nodiscard]] bool isTaken() const { return m_taken->isChecked(); }
    [[nodiscard]] Level level() const { return m_level->level(); }

signals:
    void changed();
    /// Only for a custom role.
    void editRequested();

private:
    QCheckBox *m_taken;
    LevelBox *m_level;
};

} // namespace muster::ui
