#pragma once

#include "ui/wizard/step.h"

namespace muster::ui {

/// Who is on the team, and which rules they work under: a tab for each.
class RolesStep : public Step
{
    Q_OBJECT

public:
    explicit RolesStep(Draft &draft);

    void initializePage() override { emit entered(); }

signals:
    /// The earlier steps may have changed the draft.
    void entered();
};

} // namespace muster::ui
