#pragma once

#include "ui/kit/inlinebar.h"
#include "ui/wizard/reviewstep.h"

namespace muster::ui {

/// What to do next, and the way back.
class DoneStep : public Step
{
    Q_OBJECT

public:
    DoneStep(Draft &draft, ReviewStep &review);

    void initializePage() override;
    [[nodiscard]] bool isComplete() const override { return !WriteJob::runningIn(*this); }

private:
    void undo();

    ReviewStep &m_review;
    InlineBar *m_outcome;
};

} // namespace muster::ui
