#include "ui/team/roleeditor.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "core/staffing/roles/changes.h"
#include "core/staffing/roles/roleedit.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/roster.h"
#include "ui/editor/documenttext.h"
#include "ui/editor/fileeditor.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/plan/plandialog.h"
#include "ui/team/roleform.h"

#include <QShortcut>
#include <QTabBar>

namespace muster::ui {

RoleEditor::RoleEditor(OpenProject &project, const Agent &agent, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_title(makeLabel({}, TextStyle::Title))
    , m_place(makeParagraph({}, TextStyle::Caption))
    , m_asFile(makeButton(tr("Edit as a file"), ButtonStyle::Normal, u"file"_s))
    , m_save(makeButton(tr("Save…"), ButtonStyle::Primary))
    , m_bar(new InlineBar)
    , m_views(new QStackedWidget)
    , m_formArea(makeScrolling(new QWidget))
    , m_prompt(new EditorPanes)
{
    QVBoxLayout *column = makeColumn(this, kPageMargin, kPadding);
    column->addLayout(makeHeader());
    column->addWidget(m_bar);
    column->addWidget(m_views, 1);
    m_views->addWidget(makeFormView());
    load(agent);
    // A form cannot show a file whose frontmatter has no beginning and end.
    if (agent.header.closingLine() == 0)
        showFile(1);
}

QLayout *RoleEditor::makeHeader()
{
    QToolButton *back = makeIconButton(u"back"_s, tr("Back to the team"));
    back->setShortcut(QKeySequence::Back);
    QToolButton *duplicate = makeIconButton(u"copy"_s, tr("Duplicate…"));
    QToolButton *retire = makeIconButton(u"retire"_s, tr("Retire…"));
    m_asFile->setCheckable(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(back, &QToolButton::clicked, this, &RoleEditor::closeRequested);
    connect(duplicate, &QToolButton::clicked, this,
            [this] { withSavedRole([this] { emit duplicateRequested(path()); }); });
    connect(retire, &QToolButton::clicked, this,
            [this] { withSavedRole([this] { emit retirementRequested(path()); }); });
    connect(m_asFile, &QPushButton::clicked, this, [this] { m_file ? showForm() : showFile(1); });
    connect(m_save, &QPushButton::clicked, this, &RoleEditor::save);
    setFocusProxy(back);

    QVBoxLayout *names = makeColumn(nullptr, 0, 0);
    names->addWidget(m_title);
    names->addWidget(m_place);
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(back);
    row->addLayout(names, 1);
    for (QWidget *button : std::initializer_list<QWidget *>{duplicate, retire, m_asFile, m_save})
        row->addWidget(button);
    return row;
}

QWidget *RoleEditor::makeFormView()
{
    auto *tabs = new QTabBar;
    tabs->setAccessibleName(tr("View of the prompt"));
    tabs->setExpanding(false);
    tabs->addTab(tr("Prompt"));
    tabs->addTab(tr("Preview"));
    connect(tabs, &QTabBar::currentChanged, m_prompt,
            [this](int tab) { m_prompt->setView(tab == 0 ? EditorView::Source : EditorView::Preview); });
    setLook(&m_prompt->source(), "bare");
    setLook(&m_prompt->preview(), "bare");
    m_prompt->source().setLanguage(u"Markdown"_s);
    m_prompt->source().setAccessibleName(tr("Prompt"));
    m_prompt->source().setLineNumbersVisible(false);
    m_prompt->setView(EditorView::Source);
    connect(m_prompt->source().document(), &QTextDocument::modificationChanged, this, &RoleEditor::updateButtons);

    QFrame *card = makeCard();
    QVBoxLayout *column = makeColumn(card, 4, 4);
    column->addWidget(tabs);
    column->addWidget(m_prompt, 1);
    m_formArea->setFixedWidth(22 * fontMetrics().height());
    auto *view = new QWidget;
    QHBoxLayout *row = makeRow(view);
    row->addWidget(m_formArea);
    row->addWidget(card, 1);
    connect(new QShortcut(QKeySequence::Save, view), &QShortcut::activated, m_save, &QPushButton::click);
    return view;
}

void RoleEditor::load(const Agent &agent)
{
    m_agent = agent;
    m_teamFields = teamFieldsOf(agent);
    m_title->setText(agent.name().simplified());
    m_place->setText(whereItApplies());
    m_form = new RoleForm(agent, m_project);
    setLook(m_form, "clear");
    m_formArea->setWidget(m_form);
    connect(m_form, &RoleForm::changed, this, &RoleEditor::updateButtons);

    const double top = m_prompt->source().topLine();
    loadText(*m_prompt->source().document(), roles::promptOf(agent.text));
    m_prompt->source().document()->setModified(false);
    m_prompt->source().setReadOnly(!survivesEditing(agent.text));
    m_prompt->source().scrollToLine(top);
    updateButtons();
}

Json RoleEditor::teamFieldsOf(const Agent &agent) const
{
    if (!m_project.teamError().isEmpty())
        return m_project.teamError().toStdString();
    const std::optional<Role> member = m_project.team() ? Roster(*m_project.team()).find(agent.name()) : std::nullopt;
    return member ? roles::fieldsOf(*member) : Json();
}

QString RoleEditor::whereItApplies() const
{
    const QString file = displayPath(path(), m_project.root());
    if (m_agent.scope == Agent::Scope::Project)
        return file;
    return roles::memberOf(m_agent, m_project.team())
               ? tr("%1 and its prompt serve all your projects. Changing a field makes a copy for this one.").arg(file)
               : tr("%1 serves all your projects.").arg(file);
}

void RoleEditor::follow(const Agent &agent, const Problems &problems)
{
    const bool differs = agent.text != m_agent.text || agent.path != path() || teamFieldsOf(agent) != m_teamFields;
    if (std::exchange(m_justSaved, false) || (differs && !m_save->isEnabled()))
        load(agent);
    Problems own = problems;
    own.removeIf([this](const Problem &problem) { return problem.path != path(); });
    if (own != m_problems)
        showProblems(own);
    if (const auto action = std::exchange(m_afterFollowing, {}))
        action();
}

void RoleEditor::showProblems(const Problems &problems)
{
    m_problems = problems;
    if (problems.isEmpty())
        return m_bar->hide();
    QStringList lines;
    for (const Problem &problem : problems)
        lines.append(capitalized(problem.message));
    const Problem &worst = problems.first();
    m_bar->showMessage(worst.severity == Problem::Error ? InlineBar::Problem : InlineBar::Warning, lines.join(u'\n'));
    if (worst.remedy != Problem::Remedy::None) {
        m_bar->addButton(tr("Fix…"), [this] { emit fixRequested(std::exchange(m_problems, {})); });
    }
}

void RoleEditor::showFile(int line)
{
    if (m_file)
        m_file->goToLine(std::max(1, line));
    else
        withSavedRole([this, line] { openFile(line); });
    updateButtons();
}

void RoleEditor::openFile(int line)
{
    load(m_agent);
    m_file = new FileEditor(m_project.root(), path());
    m_file->setView(EditorView::Source);
    connect(m_file, &FileEditor::openRequested, &m_project, &OpenProject::openRequested);
    m_views->setCurrentIndex(m_views->addWidget(m_file));
    showFile(line);
}

void RoleEditor::showForm()
{
    if (m_file->confirmClose())
        delete std::exchange(m_file, nullptr);
    updateButtons();
}

void RoleEditor::updateButtons()
{
    m_asFile->setChecked(m_file != nullptr);
    m_save->setVisible(!m_file);
    m_save->setEnabled(!m_justSaved && (!m_form->changes().empty() || m_prompt->source().document()->isModified()));
}

bool RoleEditor::isModified() const
{
    return m_file ? m_file->isModified() : m_save->isEnabled();
}

Planner RoleEditor::planner() const
{
    const QTextDocument &document = *m_prompt->source().document();
    const QString before = roles::promptOf(m_agent.text);
    const roles::RoleEdit edit{path(), m_form->changes(), before, document.isModified() ? textOf(document) : before};
    return [root = m_project.root(), edit] { return roles::planRoleEdit(root, edit); };
}

void RoleEditor::save()
{
    connect(PlanDialog::ask(m_project, tr("Save %1").arg(m_title->text()), planner(), this), &QDialog::accepted, this,
            &RoleEditor::noteSaved);
}

void RoleEditor::noteSaved()
{
    m_justSaved = true;
    updateButtons();
    emit saved(m_form->changes().value("name", m_agent.name()));
}

void RoleEditor::withSavedRole(const std::function<void()> &action)
{
    if (!confirmClose())
        return;
    if (m_justSaved)
        m_afterFollowing = action;
    else
        action();
}

bool RoleEditor::confirmClose()
{
    if (m_file)
        return m_file->confirmClose();
    if (!isModified())
        return true;
    if (const int answer = SaveQuestion(m_title->text(), this).exec(); answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    if (!PlanDialog::askAndWait(m_project, tr("Save %1").arg(m_title->text()), planner(), this))
        return false;
    noteSaved();
    return true;
}

} // namespace muster::ui
