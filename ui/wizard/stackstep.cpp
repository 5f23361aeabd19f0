#include "ui/wizard/stackstep.h"

#include "core/base/strings.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

StackStep::StackStep(Draft &draft)
    : Step(draft, tr("Stack"), tr("What must every role know?"))
    , m_testCommand(new QLineEdit)
    , m_testField(new Field(tr("Command that runs the tests"), m_testCommand))
    , m_production(new QCheckBox(tr("It reaches servers, scheduled jobs or live data")))
    , m_productionField(new Field(tr("Production"), m_production))
{
    m_testCommand->setFont(codeFont());
    m_testCommand->setPlaceholderText(tr("No test suite"));
    const auto [form, column] = makeForm();
    column->addWidget(addList(tr("Languages"), u"languages"_s, &Team::languages));
    column->addWidget(addList(tr("Frameworks"), u"frameworks"_s, &Team::frameworks));
    column->addWidget(m_testField);
    column->addWidget(m_productionField);
    column->addWidget(addList(tr("Documents to read first"), u"docs"_s, &Team::docs));
    column->addStretch();
    m_column->addWidget(makeParagraph(tr("A subagent starts cold, so this goes into each role's prompt.")));
    m_column->addWidget(form, 1);

    connect(m_testCommand, &QLineEdit::textEdited, this, &StackStep::setTestCommand);
    connect(m_production, &QCheckBox::toggled, this, [this](bool on) {
        m_draft.team.production = on;
        emit m_draft.changed();
    });
}

QWidget *StackStep::addList(const QString &label, const QString &key, QStringList Team::*list)
{
    auto *edit = new QLineEdit;
    edit->setPlaceholderText(tr("None. Separate several with commas"));
    connect(edit, &QLineEdit::textEdited, this,
            [this, list](const QString &text) { m_draft.team.*list = splitList(text); });
    m_lists.append({list, key, edit, new Field(label, edit)});
    return m_lists.last().field;
}

void StackStep::initializePage()
{
    for (const ListField &each : std::as_const(m_lists)) {
        each.edit->setText((m_draft.team.*each.list).join(u", "_s));
        each.field->setHint(m_draft.evidence(each.key));
    }
    m_testCommand->setText(m_draft.team.testCommand);
    m_production->setChecked(m_draft.team.production);
    m_productionField->setHint(m_draft.evidence(u"production"_s));
    describeTests();
}

void StackStep::setTestCommand(const QString &command)
{
    // Emptying the field on the way to another command must not lose the packages.
    m_draft.team.packages = m_draft.start.team.packages;
    m_draft.team.setTestCommand(command);
    describeTests();
    emit m_draft.changed();
}

void StackStep::describeTests()
{
    QStringList lines = {m_draft.evidence(u"test_command"_s)};
    if (m_draft.team.testCommand.isEmpty())
        lines.append(tr("Without tests, every code change goes to the senior level, which costs the most."));
    const auto hasTests = [](const Package &package) { return !package.testCommand.isEmpty(); };
    if (const int count = int(std::ranges::count_if(m_draft.team.packages, hasTests)); count > 0)
        lines.append(tr("The roles are also told how to test %n package(s).", nullptr, count));
    lines.removeAll(QString());
    m_testField->setHint(lines.join(u'\n'));
}

} // namespace muster::ui
