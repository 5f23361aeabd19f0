#include "ui/editor/fileeditor.h"

#include "core/files/merge.h"
#include "core/files/paths.h"
#include "core/markdown/document.h"
#include "ui/editor/documenttext.h"
#include "ui/editor/editortoolbar.h"
#include "ui/editor/findbar.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTextBlock>

namespace muster::ui {
namespace {

constexpr int kSmallestZoomStep = -4;
constexpr int kLargestZoomStep = 15;
constexpr std::chrono::milliseconds kTypingPause{1000};

// "L12" as on GitHub, or a heading's anchor.
int lineOfFragment(const QString &path, const QString &fragment)
{
    if (const int line = fragment.startsWith(u'L') ? fragment.section(u'-', 0, 0).sliced(1).toInt() : 0; line > 0)
        return line;
    const Result<QString> text = fragment.isEmpty() ? QString() : readText(path);
    if (!text)
        return 0; // The editor that opens the file says why it cannot be read.
    const Result<markdown::Document> document = markdown::Document::parse(*text);
    for (const markdown::Section &section : document ? document->sections() : QList<markdown::Section>()) {
        if (markdown::headingAnchor(section.title) == fragment.toLower())
            return section.headingLine;
    }
    return 0;
}

} // namespace

FileEditor::FileEditor(const QString &projectRoot, const QString &path, QWidget *parent)
    : QWidget(parent)
    , m_root(projectRoot)
    , m_panes(new EditorPanes)
    , m_buffer(projectRoot, path, m_panes->source())
    , m_standingBar(new InlineBar)
    , m_problemBar(new InlineBar)
    , m_column(makeColumn(this))
    , m_toolBar(new EditorToolBar(*this, *m_panes))
{
    m_column->addWidget(m_toolBar);
    m_column->addWidget(m_standingBar);
    m_column->addWidget(m_problemBar);
    m_column->addWidget(m_panes, 1);
    m_standingBar->setDismissible(false);

    MarkdownEdit &source = m_panes->source();
    MarkdownPreview &preview = m_panes->preview();
    const QString name = QFileInfo(path).fileName();
    source.setLanguage(isMarkdown() ? u"Markdown"_s : languageOfFile(path));
    source.setAccessibleName(tr("Source of %1").arg(name));
    preview.setAccessibleName(tr("Preview of %1").arg(name));
    // A file from elsewhere, such as a worktree, may show what lies beside it.
    const QString folder = QFileInfo(path).path();
    preview.setLocation(isInside(path, m_root) ? m_root : folder, folder);
    source.viewport()->installEventFilter(this);
    preview.viewport()->installEventFilter(this);

    const auto showProblem = [this](const QString &message) { m_problemBar->showMessage(InlineBar::Problem, message); };
    connect(&m_buffer, &FileBuffer::stateChanged, this, &FileEditor::showStanding);
    connect(&m_buffer, &FileBuffer::aboutToFollowDisk, m_panes, &EditorPanes::beginReload);
    connect(&m_buffer, &FileBuffer::followedDisk, m_panes, &EditorPanes::endReload);
    connect(&m_buffer, &FileBuffer::failed, this, showProblem);
    connect(&m_buffer, &FileBuffer::saveFailed, this, &FileEditor::showSaveFailure);
    connect(&m_buffer, &FileBuffer::copySaved, this, [this](const QString &copy) {
        m_problemBar->showMessage(InlineBar::Success, tr("Saved a copy as %1").arg(displayPath(copy, m_root)));
    });
    connect(&source, &QPlainTextEdit::modificationChanged, this, &FileEditor::showStanding);
    connect(&source, &QPlainTextEdit::textChanged, this, [this] {
        if (m_hasOverlap && findOverlap(text()) < 0)
            showStanding();
        emit textChanged();
    });
    connect(&preview, &MarkdownPreview::fileRequested, this, &FileEditor::followLink);
    connect(&preview, &MarkdownPreview::linkRefused, this, [showProblem](const QString &address) {
        showProblem(tr("Only web pages and this project's files are opened from here, not %1").arg(address.left(200)));
    });
    setView(EditorView::Split);
    showStanding();
}

bool FileEditor::isMarkdown() const
{
    return path().endsWith(u".md", Qt::CaseInsensitive) || path().endsWith(u".markdown", Qt::CaseInsensitive);
}

bool FileEditor::isModified() const
{
    return m_buffer.isModified();
}

void FileEditor::replaceText(const QString &text)
{
    const TextEdit edit = narrowestEdit(this->text(), text);
    if (isReadOnly() || (edit.length == 0 && edit.text.isEmpty()))
        return;
    QWidget *field = focusWidget();
    const bool isTyping = qobject_cast<QLineEdit *>(field) || qobject_cast<QPlainTextEdit *>(field)
                          || qobject_cast<QAbstractSpinBox *>(field);
    const bool join = isTyping && field == m_lastFormEdit.field && isModified()
                      && document()->availableUndoSteps() == m_lastFormEdit.undoSteps
                      && !m_lastFormEdit.joinableUntil.hasExpired();
    applyEdits(*document(), {edit}, join);
    m_lastFormEdit = {field, document()->availableUndoSteps(), QDeadlineTimer(kTypingPause)};
}

void FileEditor::setForm(QWidget *form)
{
    m_panes->setForm(form);
    // Fields come and go, so each is watched when it gets the focus.
    connect(qApp, &QApplication::focusChanged, form, [this, form](QWidget *, QWidget *focused) {
        if (focused && form->isAncestorOf(focused))
            focused->installEventFilter(this);
    });
    followBuffer();
}

void FileEditor::setFooter(QWidget *footer)
{
    m_column->addWidget(footer);
}

void FileEditor::setView(EditorView view)
{
    if (!isMarkdown())
        view = EditorView::Source;
    else if (view == EditorView::Form && !m_panes->form())
        view = EditorView::Split;
    if (m_findBar && (view == EditorView::Form || view == EditorView::Preview))
        m_findBar->hide();
    const bool hadFocus = m_panes->isAncestorOf(QApplication::focusWidget());
    m_panes->setView(view);
    setFocusProxy(m_panes->mainPane());
    if (hadFocus)
        setFocus();
    m_toolBar->refresh();
    emit viewChanged();
}

void FileEditor::setZoomStep(int step)
{
    step = std::clamp(step, kSmallestZoomStep, kLargestZoomStep);
    if (std::exchange(m_zoomStep, step) == step)
        return;
    const double line = m_panes->source().topLine();
    m_panes->source().setZoom(1 + step / 10.0);
    m_panes->preview().setZoom(1 + step / 10.0);
    m_panes->source().scrollToLine(line);
    emit zoomChanged();
}

void FileEditor::goToLine(int line)
{
    m_buffer.finishLoading();
    if (view() == EditorView::Form)
        setView(EditorView::Split);
    m_panes->goToLine(line);
    setFocus();
}

void FileEditor::save()
{
    m_problemBar->hide();
    m_buffer.save();
}

void FileEditor::showSaveFailure(const QString &message)
{
    if (message == m_buffer.lostFolderReason())
        return; // The standing bar says so, and offers the way out.
    if (const qsizetype overlap = findOverlap(text()); overlap >= 0) {
        showOverlap(overlap);
        goToLine(document()->findBlock(int(overlap)).blockNumber() + 1);
    }
    m_problemBar->showMessage(InlineBar::Problem, message);
}

void FileEditor::chooseCopy()
{
    showStanding(); // Its button has hidden the bar.
    auto *dialog = new QFileDialog(this, tr("Save a copy"), QDir::home().filePath(QFileInfo(path()).fileName()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, &m_buffer, &FileBuffer::saveCopy);
    dialog->open();
}

void FileEditor::discardEdits()
{
    m_problemBar->hide();
    m_buffer.discardEdits();
}

bool FileEditor::confirmClose()
{
    if (!isModified())
        return true;
    SaveQuestion question(displayPath(path(), m_root), this);
    QAbstractButton *saveButton = question.button(QMessageBox::Save);
    QAbstractButton *discardButton = question.button(QMessageBox::Discard);
    // A save cannot be taken back halfway. Its end, and not the button, closes the question.
    discardButton->setEnabled(!m_buffer.isSaving());
    disconnect(saveButton, &QAbstractButton::clicked, nullptr, nullptr);
    connect(saveButton, &QAbstractButton::clicked, this, [this, discardButton] {
        discardButton->setEnabled(false);
        save();
    });
    connect(&m_buffer, &FileBuffer::saveFailed, &question, [&question] { question.done(QMessageBox::Cancel); });
    connect(&m_buffer, &FileBuffer::saved, &question, [this, &question, discardButton] {
        discardButton->setEnabled(true);
        if (!isModified())
            question.done(QMessageBox::Save);
    });
    const int answer = question.exec();
    if (answer == QMessageBox::Discard)
        discardEdits();
    return answer == QMessageBox::Discard || answer == QMessageBox::Save;
}

FindBar &FileEditor::showFindBar()
{
    if (view() == EditorView::Form || view() == EditorView::Preview)
        setView(EditorView::Split);
    if (!m_findBar) {
        m_findBar = new FindBar(m_panes->source());
        m_column->insertWidget(m_column->indexOf(m_panes), m_findBar);
    }
    if (!m_findBar->isVisible())
        m_findBar->open(false);
    return *m_findBar;
}

bool FileEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Keeps a form's field from claiming these for a history of its own.
        const auto *press = static_cast<QKeyEvent *>(event);
        return press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo);
    }
    if (event->type() == QEvent::Wheel && static_cast<QWheelEvent *>(event)->modifiers() == Qt::ControlModifier) {
        zoomByWheel(static_cast<QWheelEvent *>(event)->angleDelta().y());
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void FileEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_findBar && m_findBar->isVisible())
        m_findBar->dismiss();
    else
        QWidget::keyPressEvent(event);
}

void FileEditor::followBuffer()
{
    m_toolBar->refresh();
    if (m_panes->form())
        m_panes->form()->setEnabled(!isReadOnly());
    emit stateChanged();
}

void FileEditor::showStanding()
{
    const qsizetype overlap = findOverlap(text());
    if (std::exchange(m_hasOverlap, false) && overlap < 0)
        m_problemBar->hide();
    if (!m_buffer.lostFolderReason().isEmpty()) {
        m_standingBar->showMessage(InlineBar::Problem, m_buffer.lostFolderReason());
        m_standingBar->addButton(tr("Save a copy…"), [this] { chooseCopy(); });
    } else if (isReadOnly()) {
        m_standingBar->showMessage(InlineBar::Warning, m_buffer.readOnlyReason());
    } else if (overlap >= 0) {
        showOverlap(overlap);
    } else if (m_buffer.wasDeleted()) {
        m_standingBar->showMessage(
            InlineBar::Warning,
            tr("%1 has been deleted or moved. This is its last text.").arg(QFileInfo(path()).fileName()));
        m_standingBar->addButton(tr("Save it again"), [this] { save(); });
    } else if (m_buffer.wasRecovered() && isModified()) {
        m_standingBar->showMessage(InlineBar::Info, tr("Edits that were never saved have been recovered."));
        m_standingBar->addButton(tr("Save them"), [this] { save(); });
        m_standingBar->addButton(tr("Discard them"), [this] { discardEdits(); });
    } else {
        m_standingBar->hide();
    }
    followBuffer();
}

void FileEditor::showOverlap(qsizetype position)
{
    m_hasOverlap = true;
    const int line = document()->findBlock(int(position)).blockNumber() + 1;
    // One that is in the file itself is between two checkouts, which its markers name.
    const bool isMine = isModified();
    m_standingBar->showMessage(InlineBar::Warning,
                               (isMine ? tr("Another program also changed line %1. Both versions are kept there.")
                                       : tr("Two checkouts changed line %1 differently. Both versions are kept there."))
                                   .arg(line));
    const auto offer = [this](const QString &label, Keep keep) {
        m_standingBar->addButton(label, [this, keep] {
            const QString current = text();
            applyEdits(*document(), lineEdits(current, resolveOverlaps(current, keep)));
            setFocus();
        });
    };
    offer(isMine ? tr("Keep mine") : tr("Keep the first"), Keep::Ours);
    offer(isMine ? tr("Keep theirs") : tr("Keep the second"), Keep::Theirs);
    offer(tr("Keep both"), Keep::Both);
}

void FileEditor::followLink(const QString &target, const QString &fragment)
{
    // A missing report can be started from its tab.
    const bool isSibling = QFileInfo(target).path() == QFileInfo(path()).path() && target.endsWith(u".md");
    if (QFileInfo::exists(target) || isSibling)
        emit openRequested(target, lineOfFragment(target, fragment));
    else
        m_problemBar->showMessage(InlineBar::Problem, tr("%1 does not exist.").arg(displayPath(target, m_root)));
}

void FileEditor::zoomByWheel(int angle)
{
    // A touchpad sends a step in many small parts.
    m_wheelAngle += angle;
    setZoomStep(m_zoomStep + m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace muster::ui
