#include "ui/team/teampage.h"

#include "core/files/paths.h"
#include "core/files/save.h"
#include "core/project/layout.h"
#include "core/staffing/roles/changes.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/plan/plandialog.h"
#include "ui/team/chartpainter.h"
#include "ui/team/chartview.h"
#include "ui/team/deniallist.h"
#include "ui/team/exportdialog.h"
#include "ui/team/orgchart.h"
#include "ui/team/ownershipview.h"
#include "ui/team/problemlist.h"
#include "ui/team/roleeditor.h"
#include "ui/team/roles/catalogdialog.h"
#include "ui/team/roles/customroledialog.h"

#include <QFileDialog>

namespace muster::ui {

TeamPage::TeamPage(OpenProject &project, QWidget *parent)
    : Page(parent)
    , m_project(project)
    , m_stack(new QStackedLayout(this))
    , m_tabs(new QTabWidget)
    , m_chart(new ChartView(project))
    , m_ownership(new OwnershipView(project))
    , m_problems(new ProblemList(project.root()))
{
    addTab(m_chart, tr("Org chart"));
    addTab(m_ownership, tr("Ownership"));
    addTab(m_problems, tr("Problems"));
    addTab(new DenialList(project), tr("Guard"));
    m_stack->addWidget(makeOverview());
    setFocusProxy(m_tabs);

    connect(&m_chart->orgChart(), &OrgChart::activated, this, [this](const QString &path) {
        path.isEmpty() ? m_tabs->setCurrentWidget(m_problems->parentWidget()) : open(path, 0);
    });
    connect(&m_chart->orgChart(), &OrgChart::menuRequested, this, &TeamPage::showRoleMenu);
    connect(m_problems, &ProblemList::openRequested, &project, &OpenProject::openRequested);
    connect(m_problems, &ProblemList::fixRequested, this, &TeamPage::fix);
    connect(&project, &OpenProject::teamChanged, this, &TeamPage::refresh);
    connect(&project, &OpenProject::filesChanged, this, &TeamPage::refresh);
    connect(&m_watch, &FileWatch::changed, this, &TeamPage::refresh);
}

bool TeamPage::claims(const QString &path)
{
    return (path + u'/').contains(u'/' + kAgentsFolder + u'/') || isInside(path, userAgentsFolder());
}

void TeamPage::addTab(QWidget *content, const QString &title)
{
    auto *page = new QWidget;
    QVBoxLayout *column = makeColumn(page);
    column->setContentsMargins(0, kPadding, 0, 0);
    column->addWidget(content);
    m_tabs->addTab(page, title);
}

QWidget *TeamPage::makeOverview()
{
    QPushButton *staff = makeButton({}, ButtonStyle::Quiet);
    connect(staff, &QPushButton::clicked, &m_project, &OpenProject::wizardRequested);
    QPushButton *exportButton = makeButton(tr("Export"));
    exportButton->setMenu(makeExportMenu());
    QPushButton *add = makeButton(tr("Add a role"), ButtonStyle::Primary, u"plus"_s);
    add->setMenu(makeAddMenu());
    const auto followTeam = [this, staff, exportButton, add] {
        const bool broken = !m_project.teamError().isEmpty();
        staff->setText(m_project.team() || broken ? tr("Staff again…") : tr("Staff this project…"));
        for (QPushButton *button : {staff, exportButton, add})
            button->setEnabled(!broken);
    };
    followTeam();
    connect(&m_project, &OpenProject::teamChanged, this, followTeam);
    m_tabs->tabBar()->setAccessibleName(tr("Views of the team"));

    QHBoxLayout *header = makeRow(nullptr);
    header->addWidget(makeLabel(tr("Team"), TextStyle::Title), 1);
    for (QPushButton *button : {staff, exportButton, add})
        header->addWidget(button);
    auto *overview = new QWidget;
    QVBoxLayout *column = makeColumn(overview, kPageMargin);
    column->addLayout(header);
    column->addWidget(m_tabs, 1);
    return overview;
}

QMenu *TeamPage::makeAddMenu()
{
    auto *menu = new QMenu(this);
    QAction *fromCatalog = menu->addAction(tr("From the catalog…"), this, [this] {
        // The team file may have broken or gone while the menu was open.
        if (!m_project.team())
            return;
        auto *dialog = new CatalogDialog(*m_project.team(), this);
        connect(dialog, &CatalogDialog::chosen, this, [this](const QString &id) {
            askFor(tr("Add %1").arg(id), [id](const QString &root) { return roles::planCatalogRole(root, id); });
        });
        dialog->open();
    });
    QAction *custom = menu->addAction(tr("A role of your own…"), this, [this] {
        if (!m_project.team())
            return;
        auto *dialog = new CustomRoleDialog(*m_project.team(), {}, this);
        connect(dialog, &CustomRoleDialog::described, this, [this](const Json &entry) {
            askFor(tr("Add %1").arg(textAt(entry, "name")),
                   [entry = Json(entry)](const QString &root) { return roles::planCustomRole(root, entry); });
        });
        dialog->open();
    });
    menu->addAction(tr("Import an agent file…"), this, &TeamPage::chooseImport);
    connect(menu, &QMenu::aboutToShow, this, [this, fromCatalog, custom] {
        fromCatalog->setEnabled(m_project.team().has_value());
        custom->setEnabled(m_project.team().has_value());
    });
    return menu;
}

QMenu *TeamPage::makeExportMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Org chart as SVG…"), this, [this] { chooseChartFile(u"svg"_s); });
    menu->addAction(tr("Org chart as PNG…"), this, [this] { chooseChartFile(u"png"_s); });
    menu->addSeparator();
    QAction *team = menu->addAction(tr("The team, for another tool…"), this,
                                    [this] { (new ExportDialog(m_project, this))->open(); });
    connect(menu, &QMenu::aboutToShow, team, [this, team] { team->setEnabled(m_project.team().has_value()); });
    return menu;
}

void TeamPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void TeamPage::refresh()
{
    if (isVisible() || m_requested)
        m_job.start([root = m_project.root()](const std::stop_token &) { return TeamState::read(root); },
                    [this](const TeamState &state) { display(state); });
}

void TeamPage::display(const TeamState &state)
{
    if (state.sources != m_state.sources) {
        m_watch.setPaths(state.sources);
        refresh(); // For a change made after the reading and before the watch.
    }
    m_state = state;
    m_chart->setState(state);
    m_problems->setProblems(state.problems);
    m_ownership->refresh();

    const int tab = m_tabs->indexOf(m_problems->parentWidget());
    m_tabs->setTabText(tab,
                       state.problems.isEmpty() ? tr("Problems") : tr("Problems (%L1)").arg(state.problems.size()));
    m_tabs->setTabIcon(tab, countErrors(state.problems) > 0 ? icon(u"error"_s, &Theme::danger) : QIcon());

    if (m_editor)
        followInEditor();
    if (const auto requested = std::exchange(m_requested, std::nullopt)) {
        const QList<Agent> agents = m_state.survey.agents;
        const auto agent = std::ranges::find(agents, requested->first, &Agent::path);
        if (agent != agents.end())
            openRole(*agent, requested->second);
        else if (!QFileInfo(requested->first).isDir())
            emit m_project.message(
                InlineBar::Info, tr("There is no agent file %1.").arg(displayPath(requested->first, m_project.root())));
    }
}

void TeamPage::open(const QString &path, int line)
{
    m_requested = {path, line};
    refresh();
}

void TeamPage::openRole(const Agent &agent, int line)
{
    if (!m_editor || m_editor->path() != agent.path) {
        if (!confirmClose())
            return;
        closeEditor();
        m_editor = new RoleEditor(m_project, agent);
        connect(m_editor, &RoleEditor::closeRequested, this, [this] {
            if (confirmClose())
                closeEditor();
        });
        connect(m_editor, &RoleEditor::saved, this, [this](const QString &name) {
            m_savedName = name;
            refresh();
        });
        connect(m_editor, &RoleEditor::duplicateRequested, this, &TeamPage::duplicate);
        connect(m_editor, &RoleEditor::retirementRequested, this, &TeamPage::retire);
        connect(m_editor, &RoleEditor::fixRequested, this, &TeamPage::fix);
        m_editor->follow(agent, m_state.problems);
        m_stack->setCurrentIndex(m_stack->addWidget(m_editor));
        m_editor->setFocus();
    }
    if (line > 0)
        m_editor->showFile(line);
}

void TeamPage::followInEditor()
{
    const QList<Agent> &agents = m_state.survey.agents;
    const auto sameFile = std::ranges::find(agents, m_editor->path(), &Agent::path);
    const Agent *agent = sameFile == agents.end() ? nullptr : &*sameFile;
    // Saving may have renamed the role, or made the project its own copy of a bench role.
    if (const QString name = std::exchange(m_savedName, {}); !name.isEmpty() && (!agent || agent->shadowed))
        agent = m_state.survey.activeAgent(name);
    if (agent)
        m_editor->follow(*agent, m_state.problems);
    else if (!m_editor->isModified())
        closeEditor();
}

void TeamPage::closeEditor()
{
    if (RoleEditor *editor = std::exchange(m_editor, nullptr)) {
        m_stack->removeWidget(editor);
        editor->deleteLater();
    }
}

bool TeamPage::confirmClose()
{
    return !m_editor || m_editor->confirmClose();
}

void TeamPage::showRoleMenu(const QString &path, const QPoint &position)
{
    if (path.isEmpty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon(u"edit"_s), tr("Edit"), this, [this, path] { open(path, 0); });
    menu->addAction(icon(u"copy"_s), tr("Duplicate…"), this, [this, path] { duplicate(path); });
    menu->addAction(icon(u"retire"_s), tr("Retire…"), this, [this, path] { retire(path); });
    menu->popup(position);
}

void TeamPage::askFor(const QString &title, const std::function<Result<Plan>(const QString &root)> &planner)
{
    PlanDialog::ask(m_project, title, [planner, root = m_project.root()] { return planner(root); }, this);
}

void TeamPage::duplicate(const QString &path)
{
    closeEditor();
    askFor(tr("Duplicate a role"), [path](const QString &root) { return roles::planDuplicate(root, path); });
}

void TeamPage::retire(const QString &path)
{
    closeEditor();
    askFor(tr("Retire a role"), [path](const QString &root) { return roles::planRetirement(root, path); });
}

void TeamPage::fix(const Problems &problems)
{
    askFor(tr("Fix problems"),
           [problems](const QString &root) { return check::planFixes(check::Survey::of(root), problems); });
}

void TeamPage::chooseImport()
{
    auto *dialog =
        new QFileDialog(this, tr("Import an agent file"), QDir::homePath(), tr("Agent files (*.md *.markdown)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        askFor(tr("Import an agent file"), [file](const QString &root) { return roles::planImport(root, file); });
    });
    dialog->open();
}

void TeamPage::chooseChartFile(const QString &suffix)
{
    auto *dialog = new QFileDialog(this, tr("Export the org chart"), m_project.root(),
                                   u"%1 (*.%2)"_s.arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(u"team."_s + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        const auto write = [file, bytes = chartFile(m_chart->orgChart().chart(), file)] {
            return bytes ? saveState(file, *bytes) : fail(bytes.error());
        };
        m_exporting.start(write, [this, file](const Result<> &exported) {
            if (exported)
                emit m_project.message(InlineBar::Success, tr("Saved %1").arg(displayPath(file, m_project.root())));
            else
                emit m_project.message(InlineBar::Problem, exported.error().message);
        });
    });
    dialog->open();
}

} // namespace muster::ui
