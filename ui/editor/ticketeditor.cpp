#include "ui/editor/ticketeditor.h"

#include "core/files/paths.h"
#include "core/tickets/create.h"
#include "core/tickets/reader.h"
#include "ui/editor/combinedfile.h"
#include "ui/editor/readinesspanel.h"
#include "ui/editor/specform.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"
#include "ui/project/ticketlook.h"

#include <QDir>
#include <QShortcut>

namespace muster::ui {
namespace {

constexpr auto kZoomSetting = u"editor/zoomStep";
constexpr auto kSourceOnlySetting = u"editor/sourceOnly";

struct UsualFile
{
    QString name;
    QString title;
    QString whenMissing;
};

// Every ticket has these tabs, in the order of the work.
QList<UsualFile> usualFiles()
{
    return {{tickets::kSpecFile, TicketEditor::tr("Spec"),
             TicketEditor::tr("A spec says what to build, in which files, and what done means.")},
            {reportFileOf(ReportKind::Scout), TicketEditor::tr("Scout"),
             TicketEditor::tr("The scout writes here when it is asked to look something up.")},
            {reportFileOf(ReportKind::Tests), TicketEditor::tr("Tests"),
             TicketEditor::tr("The tester reports here on the tests written before the build.")},
            {reportFileOf(ReportKind::Build), TicketEditor::tr("Build"),
             TicketEditor::tr("Each builder adds a report here, with a verdict.")},
            {reportFileOf(ReportKind::Review), TicketEditor::tr("Review"),
             TicketEditor::tr("The reviewer adds a verdict here once a build is done.")}};
}

std::optional<UsualFile> usualFileAt(const QString &path)
{
    const QList<UsualFile> files = usualFiles();
    const auto found = std::ranges::find(files, QFileInfo(path).fileName(), &UsualFile::name);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

// With room on its right, so that it plainly belongs to the title on its left.
QWidget *makeVerdictBadge(const tickets::Ticket &ticket, const QString &report)
{
    const auto step = std::find_if(ticket.steps.rbegin(), ticket.steps.rend(),
                                   [&](const tickets::Step &each) { return each.file == report; });
    if (step == ticket.steps.rend() || step->round.verdict == tickets::Verdict::Unknown)
        return nullptr;
    auto *badge = new QWidget;
    badge->setAccessibleName(verdictLabel(*step));
    makeRow(badge)->addWidget(new Chip(badge->accessibleName(), colorOf(*step)));
    badge->layout()->setContentsMargins(0, 0, kPadding, 0);
    badge->adjustSize();
    return badge;
}

} // namespace

TicketEditor::TicketEditor(OpenProject &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_tabBar(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_view(Settings().value(kSourceOnlySetting).toBool() ? EditorView::Source : EditorView::Split)
    , m_zoomStep(Settings().value(kZoomSetting).toInt())
{
    m_tabBar->setAccessibleName(tr("Files of the ticket"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(true);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_tabBar);
    column->addWidget(m_pages, 1);

    connect(m_tabBar, &QTabBar::currentChanged, this, &TicketEditor::showTab);
    connect(&project.openTicket(), &OpenTicket::changed, this, &TicketEditor::followTicket);
    const auto addStep = [this](const QList<QKeySequence> &keys, int step) {
        auto *shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, [this, step] {
            if (const int count = m_tabBar->count(); count > 0)
                m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + count + step) % count);
            setFocus();
        });
    };
    addStep({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}, 1);
    addStep({Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab, Qt::CTRL | Qt::Key_PageUp}, -1);
}

bool TicketEditor::open(const QString &path, int line)
{
    const bool hasTab = indexOf(path) >= 0;
    const QString slug = hasTab ? m_slug : tickets::slugOfPath(m_project.project(), path);
    if (!hasTab && (slug.isEmpty() || slug != m_slug)) {
        if (!confirmClose())
            return false;
        reset(slug);
    }
    const bool isFolder = !slug.isEmpty() && nameOf(path).isEmpty();
    {
        const QSignalBlocker quiet(m_tabBar);
        m_tabBar->setCurrentIndex(isFolder ? 0 : ensureTab(path));
    }
    showTab(m_tabBar->currentIndex());
    if (FileEditor *editor = currentEditor()) {
        if (isFolder)
            editor->setView(EditorView::Form);
        else if (line > 0)
            editor->goToLine(line);
        else if (editor->view() == EditorView::Form)
            editor->setView(m_view);
    }
    labelTabs();
    setFocus();
    return true;
}

bool TicketEditor::confirmClose()
{
    // By index, since tabs can be added while a question is open.
    for (int index = 0; index < m_tabs.size(); ++index) {
        FileEditor *editor = m_tabs[index].editor;
        if (!editor || !editor->isModified())
            continue;
        m_tabBar->setCurrentIndex(index);
        if (!editor->confirmClose())
            return false;
    }
    return true;
}

QString TicketEditor::currentPath() const
{
    return m_tabs.value(m_tabBar->currentIndex()).path;
}

FileEditor *TicketEditor::currentEditor() const
{
    return m_tabs.value(m_tabBar->currentIndex()).editor;
}

bool TicketEditor::isModified() const
{
    return std::ranges::any_of(m_tabs, [](const Tab &tab) { return tab.editor && tab.editor->isModified(); });
}

void TicketEditor::reset(const QString &slug)
{
    const QSignalBlocker quiet(m_tabBar);

    while (!m_tabs.isEmpty()) {
        setPage(0, nullptr);
        m_tabs.removeFirst();
        m_tabBar->removeTab(0);
    }
    m_slug = slug;
    m_project.openTicket().open(slug);
    m_tabBar->setVisible(!slug.isEmpty());
    for (const UsualFile &file : slug.isEmpty() ? QList<UsualFile>() : usualFiles())
        ensureTab(m_project.pathOf(m_project.layout().ticketPath(slug, file.name)));
}

// A file of the ticket has one name, whichever checkout it is in. Any other goes by its path.
QString TicketEditor::nameOf(const QString &path) const
{
    const QStringList parts = m_project.layout().ticketPartsOf(m_project.project().relativePath(path));
    return !m_slug.isEmpty() && parts.value(0) == m_slug ? parts.mid(1).join(u'/') : path;
}

int TicketEditor::indexOf(const QString &path) const
{
    const auto found = std::ranges::find(m_tabs, nameOf(path), &Tab::name);
    return found == m_tabs.end() ? -1 : int(found - m_tabs.begin());
}

int TicketEditor::ensureTab(const QString &path)
{
    if (const int index = indexOf(path); index >= 0)
        return index;
    m_tabs.append({.name = nameOf(path), .path = path});
    return m_tabBar->addTab(QString());
}

void TicketEditor::followTicket()
{
    const OpenTicket::State &state = m_project.openTicket().state();
    for (const QString &name : tickets::kLargeTicketFiles) {
        if (std::ranges::count(state.documents, name, &std::pair<QString, SharedFile>::first) > 0)
            ensureTab(m_project.pathOf(m_project.layout().ticketPath(m_slug, name)));
    }
    for (const auto &[name, file] : state.documents)
        ensureTab(file.holders[0].path(m_project.layout().ticketPath(m_slug, name)));

    for (int index = 0; index < m_tabs.size(); ++index) {
        const auto document =
            std::ranges::find(state.documents, m_tabs[index].name, &std::pair<QString, SharedFile>::first);
        followFile(index, document == state.documents.end() ? nullptr : &document->second);

        const std::unique_ptr<QWidget> old(m_tabBar->tabButton(index, QTabBar::RightSide));
        m_tabBar->setTabButton(index, QTabBar::RightSide,
                               state.ticket ? makeVerdictBadge(*state.ticket, m_tabs[index].name) : nullptr);
    }
    labelTabs();
}

// A tab shows the copy that has all that was written, unless that would take unsaved edits away.
void TicketEditor::followFile(int index, const SharedFile *file)
{
    Tab &tab = m_tabs[index];
    if (tab.editor && tab.editor->isModified())
        return;
    if (file && !file->isWhole) {
        if (auto *shown = qobject_cast<CombinedFile *>(tab.page))
            return shown->setFile(*file);
        return setPage(index, new CombinedFile(m_project, m_project.layout().ticketPath(m_slug, tab.name), *file));
    }
    const QString earlier = tab.path;
    if (file)
        tab.path = file->holders[0].path(m_project.layout().ticketPath(m_slug, tab.name));
    // Recovered edits should not wait unseen behind a tab.
    const bool needsEditor = tab.page ? file && (!tab.editor || tab.path != earlier) : hasRecoveryCopy(tab.path);
    if (!needsEditor)
        return;
    const bool inForm = tab.editor && tab.editor->view() == EditorView::Form;
    FileEditor *editor = makeEditor(tab.path);
    if (inForm)
        editor->setView(EditorView::Form);
    setPage(index, editor);
}

void TicketEditor::showTab(int index)
{
    if (index < 0)
        return;
    const QString path = m_tabs[index].path;
    if (!m_tabs[index].page) {
        const bool toStart = !m_slug.isEmpty() && !QFileInfo::exists(path) && !hasRecoveryCopy(path);
        setPage(index, toStart ? makeInvitation(path) : makeEditor(path));
    }
    if (FileEditor *editor = m_tabs[index].editor) {
        editor->setZoomStep(m_zoomStep);
        if (editor->view() != EditorView::Form)
            editor->setView(m_view);
    }
    m_pages->setCurrentWidget(m_tabs[index].page);
    setFocusProxy(m_tabs[index].page);
    emit currentFileChanged();
}

void TicketEditor::setPage(int index, QWidget *page)
{
    QWidget *old = std::exchange(m_tabs[index].page, page);
    m_tabs[index].editor = qobject_cast<FileEditor *>(page);
    if (page)
        m_pages->addWidget(page);
    if (!old)
        return;
    const bool hadFocus = old->isAncestorOf(focusWidget());
    if (page && m_pages->currentWidget() == old)
        showTab(index);
    if (page && hadFocus)
        setFocus();
    // Later, since one of its own links or buttons may have led here.
    old->disconnect(this);
    m_pages->removeWidget(old);
    old->deleteLater();
}

QWidget *TicketEditor::makeInvitation(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const std::optional<UsualFile> usual = usualFileAt(path);
    auto *page = new EmptyState(u"file"_s, tr("There is no %1 yet").arg(name),
                                usual ? usual->whenMissing : tr("It will appear here as soon as it is written."));
    const Result<tickets::Workflow> workflow = tickets::Workflow::load(m_project.project());
    const QString text = workflow ? tickets::startingText(name, m_slug, *workflow) : QString();
    QPushButton *start = page->addButton(text.isEmpty() ? tr("Write it yourself") : tr("Start it from the template"));
    page->setFocusProxy(start);
    connect(start, &QPushButton::clicked, this, [this, path, text] {
        FileEditor *editor = makeEditor(path);
        setPage(indexOf(path), editor);
        if (editor->text().isEmpty())
            editor->replaceText(text);
        if (editor->view() == EditorView::Preview)
            editor->setView(EditorView::Split);
        editor->goToLine(editor->document()->blockCount());
    });
    return page;
}

FileEditor *TicketEditor::makeEditor(const QString &path)
{
    const Checkout *checkout = m_project.project().checkoutOf(path);
    auto *editor = new FileEditor(checkout ? checkout->root : m_project.root(), path);
    if (nameOf(path) == tickets::kSpecFile)
        addSpecViews(*editor);
    connect(editor, &FileEditor::stateChanged, this, &TicketEditor::labelTabs);
    connect(editor, &FileEditor::zoomChanged, this, [this, editor] {
        if (std::exchange(m_zoomStep, editor->zoomStep()) != editor->zoomStep())
            Settings().setValue(kZoomSetting, m_zoomStep);
    });
    connect(editor, &FileEditor::viewChanged, this, [this, editor] {
        if (!editor->isMarkdown() || editor->view() == EditorView::Form || editor->view() == m_view)
            return;
        m_view = editor->view();
        Settings().setValue(kSourceOnlySetting, m_view == EditorView::Source);
    });
    connect(editor, &FileEditor::openRequested, this, [this](const QString &target, int line) {
        if (!m_slug.isEmpty() && nameOf(target) != target)
            open(indexOf(target) >= 0 ? m_tabs[indexOf(target)].path : target, line);
        else if (QFileInfo(target).isDir() && tickets::slugOfPath(m_project.project(), target).isEmpty())
            emit m_project.message(
                InlineBar::Info,
                tr("%1 is a folder. Only files and tickets open here.").arg(displayPath(target, m_project.root())));
        else
            emit m_project.openRequested(target, line);
    });
    return editor;
}

void TicketEditor::addSpecViews(FileEditor &editor)
{
    auto *completer = new RoutingCompleter(m_project.tickets(), m_slug, &editor);
    completer->attach(&editor.source());
    connect(new ImagePaster(QFileInfo(editor.path()).path(), &editor), &ImagePaster::failed, this,
            [this](const QString &message) { emit m_project.message(InlineBar::Problem, message); });
    auto *form = new SpecForm(editor, m_project.root(), completer);
    auto *readiness = new ReadinessPanel(editor);
    editor.setForm(form);
    editor.setFooter(readiness);
    const auto followTeam = [this, form, readiness] {
        if (const Result<tickets::Workflow> workflow = tickets::Workflow::load(m_project.project())) {
            form->setTeam(*workflow, m_project.team() ? m_project.team()->testCommand : QString());
            readiness->setWorkflow(*workflow);
        }
    };
    connect(&m_project, &OpenProject::teamChanged, form, followTeam);
    followTeam();
}

void TicketEditor::labelTabs()
{
    for (int index = 0; index < m_tabs.size(); ++index) {
        const Tab &tab = m_tabs[index];
        const std::optional<UsualFile> usual = usualFileAt(tab.path);
        const QString title = usual ? usual->title : QFileInfo(tab.path).fileName();
        const bool modified = tab.editor && tab.editor->isModified();
        QStringList spoken{title};
        if (const QWidget *verdict = m_tabBar->tabButton(index, QTabBar::RightSide))
            spoken.append(verdict->accessibleName());
        if (modified)
            spoken.append(tr("unsaved"));
        else if (!QFileInfo::exists(tab.path))
            spoken.append(tr("not written yet"));
        m_tabBar->setTabText(index, QString(title).replace(u'&', u"&&"_s) + (modified ? u" •"_s : QString()));
        m_tabBar->setAccessibleTabName(index, spoken.join(u", "_s));
        m_tabBar->setTabToolTip(index, plainToolTip(displayPath(tab.path, m_project.root())));
    }
}

} // namespace muster::ui
