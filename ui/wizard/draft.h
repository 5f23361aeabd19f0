#pragma once

#include "core/staffing/adoption.h"
#include "core/staffing/generation/staffing.h"

#include <QObject>

namespace muster::ui {

/// The answers so far, shared by the wizard's pages.
class Draft : public QObject
{
    Q_OBJECT

public:
    QString root;
    StartingPoint start;
    Team team;
    generation::StaffingOptions options;

    /// Why the field has the value that it came with. `field` is its name in JSON.
    [[nodiscard]] QString evidence(const QString &field) const;

signals:
    /// Emitted by whoever changes the team.
    void changed();
};

} // namespace muster::ui
