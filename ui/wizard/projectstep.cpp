#include "ui/wizard/projectstep.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

#include <QDir>
#include <QRadioButton>

namespace muster::ui {

ProjectStep::ProjectStep(Draft &draft)
    : Step(draft, tr("Project"), tr("What are you building?"))
    , m_bar(new InlineBar)
    , m_progress(new QProgressBar)
    , m_folder(makeParagraph({}))
    , m_name(new QLineEdit)
    , m_description(new QLineEdit)
    , m_kind(new QComboBox)
    , m_nameField(new Field(tr("Name"), m_name))
    , m_descriptionField(new Field(tr("What it is, in one line"), m_description))
    , m_kindField(new Field(tr("Kind"), m_kind))
{
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Reading the folder"));
    m_description->setPlaceholderText(tr("Every role starts from this sentence"));
    m_kind->setMaxVisibleItems(int(catalog::kinds().size()));
    for (const catalog::Kind &kind : catalog::kinds())
        m_kind->addItem(translated(kind.title), kind.name);

    const auto [form, column] = makeForm();
    m_form = form;
    column->addWidget(m_nameField);
    column->addWidget(m_descriptionField);
    column->addWidget(m_kindField);
    column->addWidget(new Field(tr("How the team works"), makeMethodChoices()));
    column->addStretch();
    m_column->addWidget(m_folder);
    m_column->addWidget(m_progress);
    m_column->addWidget(m_bar);
    m_column->addWidget(m_form, 1);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_draft.team.name = text.trimmed();
        emit completeChanged();
    });
    connect(m_description, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_draft.team.description = text.trimmed(); });
    connect(m_kind, &QComboBox::activated, this, &ProjectStep::proposeRoles);
    connect(&m_presets, &QButtonGroup::idToggled, this, &ProjectStep::proposeRoles);
    readFolder();
}

QWidget *ProjectStep::makeMethodChoices()
{
    auto *choices = new QWidget;
    QVBoxLayout *column = makeColumn(choices, 0, 10);
    int index = 0;
    for (const catalog::Preset *preset : catalog::presets()) {
        const QString title = translated(preset->title);
        auto *button =
            new QRadioButton(preset->id == catalog::kDefaultPreset ? tr("%1 (recommended)").arg(title) : title);
        m_presets.addButton(button, index++);
        column->addWidget(makeChoice(button, translated(preset->summary)));
    }
    return choices;
}

void ProjectStep::readFolder()
{
    m_folder->setText(tr("Reading %1…").arg(displayPath(m_draft.root, QDir::rootPath())));
    m_progress->show();
    m_form->setEnabled(false);
    m_reading.start([root = m_draft.root](const std::stop_token &stop) { return findStartingPoint(root, stop); },
                    [this](const Result<StartingPoint> &start) { showStart(start); });
}

void ProjectStep::showStart(const Result<StartingPoint> &start)
{
    const QString folder = displayPath(m_draft.root, QDir::rootPath());
    m_progress->hide();
    if (!start) {
        m_folder->setText(folder);
        m_bar->showMessage(InlineBar::Problem, start.error().message);
        m_bar->addButton(tr("Try again"), [this] { readFolder(); });
        return;
    }
    m_draft.start = *start;
    m_draft.team = start->team;
    const Team &team = m_draft.team;
    m_folder->setText(
        start->source == StartingPoint::Saved ? tr("These are the saved answers for %1.").arg(folder)
        : start->source == StartingPoint::Adopted
            ? tr("claude-stuffer staffed %1. These answers come from its files, which stay as they are.").arg(folder)
            : tr("Muster read %1 and filled this in. Change what is wrong.").arg(folder));

    m_name->setText(team.name);
    m_description->setText(team.description);
    m_description->setCursorPosition(0);
    m_kind->setCurrentIndex(m_kind->findData(team.kind));
    m_presets.button(int(catalog::presets().indexOf(&team.preset())))->setChecked(true);
    m_nameField->setHint(m_draft.evidence(u"name"_s));
    m_descriptionField->setHint(m_draft.evidence(u"description"_s));
    describeKind();

    m_ready = true;
    m_form->setEnabled(true);
    m_name->setFocus();
    emit m_draft.changed();
    emit completeChanged();
}

void ProjectStep::describeKind()
{
    const detection::Facts &facts = m_draft.start.facts;
    QStringList lines;
    if (const catalog::Kind *kind = catalog::kind(m_draft.team.kind))
        lines.append(translated(kind->summary));
    if (m_draft.team.kind == facts.kind)
        lines.append(m_draft.evidence(u"kind"_s));

    QStringList others;
    for (const QString &name : QStringList{facts.kind} + facts.alsoKinds + facts.otherKinds) {
        if (name != m_draft.team.kind && catalog::kind(name))
            others.append(translated(catalog::kind(name)->title));
    }
    others.removeDuplicates();
    if (!others.isEmpty())
        lines.append(tr("It could also be: %1").arg(others.join(u", "_s)));
    lines.removeAll(QString());
    m_kindField->setHint(lines.join(u'\n'));
}

void ProjectStep::proposeRoles()
{
    Team &team = m_draft.team;
    const QString kind = m_kind->currentData().toString();
    const catalog::Preset *preset = catalog::presets().value(m_presets.checkedId());
    if (!m_ready || !preset)
        return;
    team.changeMethod(kind, preset->id);
    describeKind();
    emit m_draft.changed();
}

bool ProjectStep::isComplete() const
{
    return m_ready && !m_draft.team.name.isEmpty();
}

} // namespace muster::ui
