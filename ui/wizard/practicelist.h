#pragma once

#include "ui/wizard/draft.h"

#include <QCheckBox>

namespace muster::ui {

/// A tick box for the guard, and one for each practice.
class PracticeList : public QWidget
{
    Q_OBJECT

public:
    explicit PracticeList(Draft &draft);

    void reset();

private:
    Draft &m_draft;
    QCheckBox *m_guard;
    QMap<QString, QCheckBox *> m_practices;
};

} // namespace muster::ui
