#pragma once

#include "ui/wizard/draft.h"

#include <QLabel>
#include <QRadioButton>

namespace muster::ui {

/// Names the preset's bench and, where that can be shared between projects, asks where it should live.
class BenchChoice : public QWidget
{
    Q_OBJECT

public:
    explicit BenchChoice(Draft &draft);

    void reset();

private:
    void updateDraft();

    Draft &m_draft;
    bool m_installed = false;
    QLabel *m_members;
    QWidget *m_places;
    QRadioButton *m_forUser;
    QRadioButton *m_inProject;
};

} // namespace muster::ui
