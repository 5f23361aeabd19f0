#pragma once

#include "ui/wizard/draft.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace muster::ui {

/// A tick box for the slash commands, and one for each skill. Those that fit the team come first.
class SkillList : public QWidget
{
    Q_OBJECT

public:
    explicit SkillList(Draft &draft);

    void reset();

private:
    struct Row
    {
        QCheckBox *box = nullptr;
        QWidget *choice = nullptr;
    };

    void choose(const QString &id, bool on);

    Draft &m_draft;
    QCheckBox *m_commands;
    QLabel *m_count;
    QPushButton *m_restore;
    QVBoxLayout *m_fitting;
    QVBoxLayout *m_others;
    QMap<QString, Row> m_rows;
    std::optional<QStringList> m_arrangedFor;
};

} // namespace muster::ui
