#include "ui/shell/projectview.h"

#include "core/files/paths.h"
#include "core/project/layout.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/shell/jumpdialog.h"
#include "ui/team/guardbar.h"
#include "ui/tickets/newticketdialog.h"

#include <QFileInfo>
#include <QShortcut>

namespace muster::ui {
namespace {

// Undo stays in the Project menu afterwards.
constexpr std::chrono::seconds kGoodNewsLife(12);

QToolButton *makeSidebarButton(const QString &title, const QString &iconName)
{
    QToolButton *button = makeIconButton(iconName, title);
    button->setText(title);
    button->setIconSize({22, 22});
    button->setFont(scaledFont(0.85));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setMinimumWidth(62);
    setLook(button, "place");
    return button;
}

void setSidebarShortcut(QToolButton *button, const QKeySequence &keys)
{
    button->setShortcut(keys);
    button->setToolTip(u"%1 (%2)"_s.arg(button->text(), keys.toString(QKeySequence::NativeText)));
}

QToolButton *makeMenuButton(const QString &iconName, QMenu *menu)
{
    QToolButton *button = makeSidebarButton(menu->title(), iconName);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

ProjectView::ProjectView(const QString &root, QMenu *projectMenu, QMenu *settingsMenu, QWidget *parent)
    : QWidget(parent)
    , m_project(root, this)
    , m_pages(m_places.size())
    , m_stack(new QStackedWidget)
    , m_teamProblem(new InlineBar)
    , m_bar(new InlineBar)
{
    // Below the page, so that a message does not move what the user is looking at.
    QVBoxLayout *content = makeColumn(nullptr, 0, 0);
    content->addWidget(m_stack, 1);
    for (InlineBar *bar : QList<InlineBar *>{new GuardBar(m_project), m_teamProblem, m_bar}) {
        bar->setContentsMargins(kFooterMargins);
        content->addWidget(bar);
    }
    QHBoxLayout *row = makeRow(this, 0, 0);
    row->addWidget(makeSidebar(projectMenu, settingsMenu));
    row->addLayout(content, 1);

    connect(&m_placeButtons, &QButtonGroup::idClicked, this, &ProjectView::showPlace);
    connect(&m_project, &OpenProject::openRequested, this, &ProjectView::open);
    connect(&m_project, &OpenProject::message, this, &ProjectView::showMessage);
    connect(&m_project, &OpenProject::undoRefused, this, [this](const QString &reason, const QString &title) {
        showMessage(InlineBar::Warning, reason, {});
        m_bar->addButton(tr("Skip this step"), [this, title] { m_project.skipUndo(title); });
    });
    connect(&m_project, &OpenProject::presenceChanged, this, &ProjectView::showPresence);
    connect(&m_project, &OpenProject::checkoutsChanged, this, &ProjectView::showUsedPlaces);
    connect(&m_project, &OpenProject::teamChanged, this, &ProjectView::showTeamProblem);
    connect(new QShortcut(QKeySequence::New, this), &QShortcut::activated, this,
            [this] { askForNewTicket(m_project, this); });
    connect(&m_placeFiles, &FileWatch::changed, this, &ProjectView::showUsedPlaces);
    m_barLife.setInterval(kGoodNewsLife);
    m_barLife.callOnTimeout(this, [this] {
        if (m_bar->underMouse() || m_bar->isAncestorOf(focusWidget()))
            return;
        m_barLife.stop();
        m_bar->hide();
    });
    showUsedPlaces();
    showTeamProblem();
}

ProjectView::~ProjectView()
{
    // The pages refer to m_project, which would otherwise go first.
    delete m_stack;
}

QWidget *ProjectView::makeSidebar(QMenu *projectMenu, QMenu *settingsMenu)
{
    auto *sidebar = new QFrame;
    setLook(sidebar, "sidebar");
    QVBoxLayout *column = makeColumn(sidebar, kGap, 4);
    column->addWidget(makeMenuButton(u"muster"_s, projectMenu));
    column->addWidget(makeDivider());
    for (int index = 0; index < m_places.size(); ++index) {
        QToolButton *button = makeSidebarButton(m_places[index].title, m_places[index].iconName);
        button->setCheckable(true);
        setSidebarShortcut(button, Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        m_placeButtons.addButton(button, index);
        column->addWidget(button);
    }
    column->addStretch();
    QToolButton *search = makeSidebarButton(tr("Search"), u"search"_s);
    setSidebarShortcut(search, Qt::CTRL | Qt::Key_K);
    connect(search, &QToolButton::clicked, this, &ProjectView::search);
    column->addWidget(search);
    column->addWidget(makeMenuButton(u"settings"_s, settingsMenu));
    return sidebar;
}

Page *ProjectView::showPlace(int index)
{
    const bool isNew = !m_pages[index];
    if (isNew) {
        m_pages[index] = m_places[index].createPage(m_project);
        m_stack->addWidget(m_pages[index]);
    }
    m_placeButtons.button(index)->setChecked(true);
    m_stack->setCurrentWidget(m_pages[index]);
    if (isNew && m_pages[index]->focusProxy())
        m_pages[index]->setFocus();
    return m_pages[index];
}

void ProjectView::open(const QString &path, int line)
{
    const auto claimant =
        std::ranges::find_if(m_places, [&](const Place &place) { return place.claims && place.claims(path); });
    Page *page = showPlace(claimant == m_places.end() ? 0 : int(claimant - m_places.begin()));
    if (path != m_project.root())
        page->open(path, line);
}

void ProjectView::search()
{
    QList<Destination> pages;
    for (int index = 0; index < m_places.size(); ++index) {
        if (!m_placeButtons.button(index)->isHidden())
            pages.append({.iconName = m_places[index].iconName,
                          .kind = tr("Page"),
                          .title = m_places[index].title,
                          .place = index});
    }
    auto *dialog = new JumpDialog(m_project.project(), pages, this);
    connect(dialog, &JumpDialog::chosen, this, [this](const Destination &destination) {
        if (destination.path.isEmpty())
            showPlace(destination.place);
        else
            open(destination.path, destination.line);
    });
    dialog->show();
}

bool ProjectView::confirmClose()
{
    return std::ranges::all_of(m_pages, [](Page *page) { return !page || page->confirmClose(); });
}

void ProjectView::undo(const QString &title)
{
    if (confirmClose())
        m_project.undo(title);
}

// Agents start a log while the window is open.
void ProjectView::showUsedPlaces()
{
    QStringList files;
    for (int index = 0; index < m_places.size(); ++index) {
        if (m_places[index].file.isEmpty())
            continue;
        files.append(m_places[index].file);
        const bool used = QFileInfo::exists(m_project.pathOf(files.last()));
        m_placeButtons.button(index)->setVisible(used);
        if (!used && m_placeButtons.checkedId() == index)
            showPlace(0);
    }
    m_placeFiles.setPaths(m_project.project().pathsToWatch(files));
}

void ProjectView::showPresence(bool isThere, const QString &home)
{
    if (isThere)
        return showTeamProblem();
    m_teamProblem->showMessage(
        InlineBar::Problem,
        OpenProject::tr("%1 has been moved or removed. Open the project where it is now.").arg(m_project.root()));
    if (!home.isEmpty())
        m_teamProblem->addButton(tr("Open the main checkout"), [this, home] { emit m_project.projectRequested(home); });
}

void ProjectView::showTeamProblem()
{
    if (m_project.teamError().isEmpty())
        return m_teamProblem->hide();
    m_teamProblem->showMessage(InlineBar::Problem, m_project.teamError());
    m_teamProblem->addButton(tr("Open the file"), [this] {
        open(m_project.pathOf(kTeamFile));
        showTeamProblem();
    });
}

void ProjectView::showMessage(InlineBar::Tone tone, const QString &text, const QString &undoTitle)
{
    m_bar->showMessage(tone, text);
    if (tone == InlineBar::Success || tone == InlineBar::Info)
        m_barLife.start();
    else
        m_barLife.stop();
    if (!undoTitle.isEmpty())
        m_bar->addButton(tr("Undo"), [this, undoTitle] { undo(undoTitle); });
}

} // namespace muster::ui
