#include "ui/shell/mainwindow.h"

#include "core/base/language.h"
#include "core/files/paths.h"
#include "core/project/apply.h"
#include "core/staffing/generation/example.h"
#include "ui/kit/icons.h"
#include "ui/kit/taborder.h"
#include "ui/shell/preferences.h"
#include "ui/shell/projectview.h"
#include "ui/shell/settingsmenu.h"
#include "ui/shell/welcome.h"
#include "ui/team/exportdialog.h"
#include "ui/wizard/wizardview.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>

namespace muster::ui {
namespace {

constexpr QSize kFirstSize(1280, 800);

QString droppedPath(const QDropEvent *event)
{
    return event->mimeData()->urls().value(0).toLocalFile();
}

// Its signal may still be running, so a screen is deleted later. Only `window` stops listening: Qt's style sheet keeps
// a pointer to each widget until it hears destroyed().
template<typename Screen>
void discard(Screen *&screen, const QObject *window)
{
    if (screen) {
        screen->disconnect(window);
        screen->deleteLater();
    }
    screen = nullptr;
}

} // namespace

MainWindow::MainWindow()
    : m_screens(new QStackedWidget)
{
    setCentralWidget(m_screens);
    setWindowIcon(icon(u"muster"_s));
    setAcceptDrops(true);
    if (!restoreGeometry(preferences::windowGeometry()))
        resize(kFirstSize.boundedTo(screen()->availableSize()));
    makeMenus();
}

void MainWindow::makeMenus()
{
    for (QObject *old : std::initializer_list<QObject *>{m_projectMenu, m_settingsMenu, m_browse, m_quit})
        delete old;
    m_browse = addAction(tr("Open a project…"), QKeySequence::Open, this, &MainWindow::browse);
    m_quit = addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    m_projectMenu = new QMenu(tr("Project"), this);
    m_settingsMenu = new SettingsMenu(this);
    connect(m_projectMenu, &QMenu::aboutToShow, this, &MainWindow::fillProjectMenu);
    connect(m_settingsMenu, &SettingsMenu::languageChosen, this, &MainWindow::changeLanguage, Qt::QueuedConnection);
}

void MainWindow::fillProjectMenu()
{
    m_projectMenu->clear();
    OpenProject *project = &m_project->project();
    for (const QString &root : preferences::recentProjects()) {
        const QString name = displayPath(root, QDir::rootPath()).replace(u'&', u"&&"_s);
        const QIcon mark = root == project->root() ? icon(u"check"_s, &Theme::accent) : icon(u"folder"_s);
        m_projectMenu->addAction(mark, name, this, [this, root] { open(root); });
    }
    m_projectMenu->addAction(m_browse);
    m_projectMenu->addSeparator();
    m_projectMenu->addAction(icon(u"team"_s), project->team() ? tr("Staff again…") : tr("Staff this project…"), project,
                             &OpenProject::wizardRequested);
    m_projectMenu
        ->addAction(icon(u"export"_s), tr("Export the team…"), project,
                    [this, project] { (new ExportDialog(*project, this))->open(); })
        ->setEnabled(project->team().has_value());
    const Result<QString> last = titleOfUndo(project->project());
    const QString title = last ? *last : QString();
    const QString undoText = last                                   ? tr("Undo: %1").arg(title).replace(u'&', u"&&"_s)
                             : last.error().code == Error::NotFound ? tr("Nothing to undo")
                                                                    : last.error().message;
    m_projectMenu->addAction(icon(u"undo"_s), undoText, project, [this, title] { m_project->undo(title); })
        ->setEnabled(last.has_value());
    m_projectMenu->addSeparator();
    m_projectMenu->addAction(tr("Close the project"), this, &MainWindow::showWelcome);
    m_projectMenu->addAction(m_quit);
}

void MainWindow::open(const QString &path)
{
    const QString target = path.isEmpty() ? path : existingCopyOf(path);
    if (target.isEmpty()) {
        if (!m_project || path.isEmpty())
            showWelcome();
        if (!path.isEmpty())
            showProblem(tr("%1 does not exist.").arg(path));
        return;
    }

    const Project project = Project::around(target);
    const QString root = project.teamRoot();
    const QString inProject = project.relativePath(target);
    const bool hasItsOwnPage = !QFileInfo(target).isDir() || isInside(inProject, project.layout().ticketsFolder)
                               || isInside(inProject, kAgentsFolder);
    // A folder that was picked inside an unstaffed repository is the one to staff, as a monorepo's package may be.
    if (project.hasTeam() || hasItsOwnPage)
        showProject(root, hasItsOwnPage ? target : root);
    else if (closeScreens())
        showWizard(target);
}

void MainWindow::showProblem(const QString &message)
{
    if (m_project)
        emit m_project->project().message(InlineBar::Problem, message);
    else if (m_welcome)
        m_welcome->showProblem(message);
}

void MainWindow::browse()
{
    auto *dialog = new QFileDialog(this, tr("Open a project"), QDir::homePath());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::open);
    dialog->open();
}

void MainWindow::openExample()
{
    const QString home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/muster"_s;
    m_copying.start([home] { return generation::copyExample(home); },
                    [this](const Result<QString> &root) { root ? open(*root) : showProblem(root.error().message); });
}

bool MainWindow::closeScreens()
{
    if (WriteJob::runningIn(*this) || (m_project && !m_project->confirmClose()))
        return false;
    discard(m_project, this);
    discard(m_wizard, this);
    discard(m_welcome, this);
    return true;
}

void MainWindow::showScreen(QWidget *screen, const QString &title)
{
    m_screens->setCurrentIndex(m_screens->addWidget(screen));
    setWindowTitle(title);
}

void MainWindow::showWelcome()
{
    if (!closeScreens())
        return;
    m_welcome = new Welcome;
    connect(m_welcome, &Welcome::browseRequested, this, &MainWindow::browse);
    connect(m_welcome, &Welcome::exampleRequested, this, &MainWindow::openExample);
    connect(m_welcome, &Welcome::openRequested, this, &MainWindow::open);
    showScreen(m_welcome, {});
    m_welcome->setFocus();
}

void MainWindow::showWizard(const QString &root)
{
    discard(m_wizard, this);
    m_wizard = new WizardView(root);
    connect(m_wizard->wizard(), &QDialog::finished, this, &MainWindow::leaveWizard);
    showScreen(m_wizard, tr("Staff %1").arg(QFileInfo(root).fileName()));
}

void MainWindow::leaveWizard()
{
    const QString root = m_wizard->root();
    discard(m_wizard, this);
    // A project that claude-stuffer staffed has tickets to show even without a team file.
    if (const Project project = Project::at(root);
        m_project || project.hasTeam() || QFileInfo::exists(project.path(project.layout().ticketsFolder)))
        showProject(root, root);
    else
        showWelcome();
}

void MainWindow::showProject(const QString &root, const QString &path)
{
    if (m_project && m_project->project().root() == root) {
        discard(m_wizard, this);
        m_project->project().reload();
    } else if (closeScreens()) {
        m_project = new ProjectView(root, m_projectMenu, m_settingsMenu);
        connect(&m_project->project(), &OpenProject::wizardRequested, this, [this, root] { showWizard(root); });
        connect(&m_project->project(), &OpenProject::projectRequested, this, &MainWindow::open, Qt::QueuedConnection);
        preferences::rememberProject(root);
    } else {
        return;
    }
    showScreen(m_project, m_project->project().name());
    m_project->open(path);
}

void MainWindow::changeLanguage()
{
    const QString root = m_project ? m_project->project().root() : QString();
    if (!closeScreens())
        return;
    installLanguage(preferences::language());
    makeMenus();
    root.isEmpty() ? showWelcome() : showProject(root, root);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (const WriteJob *job = WriteJob::runningIn(*this)) {
        event->ignore();
        // After a failure it stays open, to say what went wrong.
        connect(
            job, &WriteJob::finished, this,
            [this](bool succeeded) {
                if (succeeded)
                    close();
            },
            Qt::SingleShotConnection);
        return;
    }
    event->setAccepted(!m_project || m_project->confirmClose());
    preferences::setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedPath(event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    open(droppedPath(event));
}

} // namespace muster::ui
