#include "ui/editor/editorpanes.h"

#include "ui/editor/documenttext.h"
#include "ui/kit/theme.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace muster::ui {
namespace {

// The preview waits for a pause in the typing, which is longer where rendering costs more.
constexpr int kShortestPreviewDelayMs = 40;
constexpr int kLongestPreviewDelayMs = 400;
constexpr int kCharactersPerDelayMs = 2500;

} // namespace

EditorPanes::EditorPanes(QWidget *parent)
    : QSplitter(parent)
    , m_source(new MarkdownEdit)
    , m_preview(new MarkdownPreview)
{
    m_source->setLineNumbersVisible(true);
    addWidget(m_source);
    addWidget(m_preview);
    setChildrenCollapsible(false);
    setHandleWidth(kGap);
    setSizes({QWIDGETSIZE_MAX / 4, QWIDGETSIZE_MAX / 4});

    m_previewTimer.setSingleShot(true);
    connect(&m_previewTimer, &QTimer::timeout, this, &EditorPanes::refreshPreview);
    connect(m_source, &QPlainTextEdit::textChanged, this, [this] {
        const int delay = m_source->document()->characterCount() / kCharactersPerDelayMs;
        m_previewTimer.start(std::clamp(delay, kShortestPreviewDelayMs, kLongestPreviewDelayMs));
    });
    connect(m_source->verticalScrollBar(), &QScrollBar::valueChanged, this, &EditorPanes::scrollPreviewToSource);
    connect(m_preview, &MarkdownPreview::scrolled, this, &EditorPanes::scrollSourceToPreview);
    connect(m_preview, &MarkdownPreview::taskToggled, this, [this](int line) {
        // The line is the preview's, so it counts only while the preview is up to date.
        if (m_previewTimer.isActive())
            return;
        const QScopedValueRollback suspended(m_syncSuspended, true);
        m_source->toggleTask(line);
        refreshPreview();
    });
}

void EditorPanes::setForm(QWidget *form)
{
    m_form = form;
    addWidget(form);
    form->setVisible(m_view == EditorView::Form);
}

void EditorPanes::setView(EditorView view)
{
    const bool previewWasHidden = m_view == EditorView::Form || m_view == EditorView::Source;
    m_view = view;
    const QScopedValueRollback suspended(m_syncSuspended, true);
    m_source->setVisible(view == EditorView::Source || view == EditorView::Split);
    m_preview->setVisible(view == EditorView::Split || view == EditorView::Preview);
    if (m_form)
        m_form->setVisible(view == EditorView::Form);
    refreshPreview();
    if (previewWasHidden)
        m_preview->scrollToLine(m_source->topLine());
}

QWidget *EditorPanes::mainPane() const
{
    if (m_view == EditorView::Form)
        return m_form;
    return m_view == EditorView::Preview ? static_cast<QWidget *>(m_preview) : m_source;
}

void EditorPanes::goToLine(int line)
{
    refreshPreview();
    m_source->goToLine(line);
    m_preview->scrollToLine(m_view == EditorView::Preview ? line : m_source->topLine());
}

void EditorPanes::beginReload()
{
    m_syncSuspended = true;
}

void EditorPanes::endReload()
{
    m_syncSuspended = false;
    // A file that keeps growing would put a delayed refresh off for ever, and would keep overtaking a running one.
    if (!m_preview->isRendering())
        refreshPreview();
}

void EditorPanes::refreshPreview()
{
    m_previewTimer.stop();
    if (m_view == EditorView::Split || m_view == EditorView::Preview)
        m_preview->setMarkdown(textOf(*m_source->document()));
}

void EditorPanes::scrollPreviewToSource()
{
    if (m_syncSuspended || m_view != EditorView::Split)
        return;
    const QScrollBar *bar = m_source->verticalScrollBar();
    if (bar->value() > 0 && bar->value() == bar->maximum())
        m_preview->scrollToEnd();
    else
        m_preview->scrollToLine(m_source->topLine());
}

void EditorPanes::scrollSourceToPreview()
{
    const QScopedValueRollback suspended(m_syncSuspended, true);
    const QScrollBar *bar = m_preview->verticalScrollBar();
    if (bar->value() == 0)
        m_source->scrollToLine(1);
    else
        m_source->scrollToLine(bar->value() == bar->maximum() ? m_source->blockCount() : m_preview->topLine());
}

} // namespace muster::ui
