#pragma once

#include "ui/wizard/draft.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWizardPage>

namespace muster::ui {

class Field;

/// A page of the wizard, with its heading.
class Step : public QWizardPage
{
public:
    Step(Draft &draft, const QString &name, const QString &heading);

    /// As the list of steps shows it.
    [[nodiscard]] const QString &name() const { return m_name; }

protected:
    /// A column for the page's controls that scrolls when the window is small.
    [[nodiscard]] static std::pair<QWidget *, QVBoxLayout *> makeForm();

    Draft &m_draft;
    QLabel *m_heading;
    QVBoxLayout *m_column;

private:
    QString m_name;
};

} // namespace muster::ui
