#pragma once

#include "ui/wizard/step.h"

#include <QCheckBox>

namespace muster::ui {

/// What every role needs to know: languages, tests, production and documents.
class StackStep : public Step
{
    Q_OBJECT

public:
    explicit StackStep(Draft &draft);

    void initializePage() override;

private:
    /// A field that edits one of the team's lists, as text with commas.
    struct ListField
    {
        QStringList Team::*list;
        QString key;
        QLineEdit *edit;
        Field *field;
    };

    QWidget *addList(const QString &label, const QString &key, QStringList Team::*list);
    void setTestCommand(const QString &command);
    void describeTests();

    QList<ListField> m_lists;
    QLineEdit *m_testCommand;
    Field *m_testField;
    QCheckBox *m_production;
    Field *m_productionField;
};

} // namespace muster::ui
