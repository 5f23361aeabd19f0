#pragma once

#include "ui/editor/markdownedit.h"
#include "ui/markdown/markdownpreview.h"

#include <QSplitter>

namespace muster::ui {

enum class EditorView { Form, Source, Split, Preview };

/// A source, its preview and perhaps a form, side by side. The preview follows the text, and both scroll in step.
class EditorPanes : public QSplitter
{
    Q_OBJECT

public:
    explicit EditorPanes(QWidget *parent = nullptr);

    [[nodiscard]] MarkdownEdit &source() const { return *m_source; }
    [[nodiscard]] MarkdownPreview &preview() const { return *m_preview; }
    [[nodiscard]] QWidget *form() const { return m_form; }
    void setForm(QWidget *form);

    [[nodiscard]] EditorView view() const { return m_view; }
    void setView(EditorView view);
    /// The pane that takes the keyboard in this view.
    [[nodiscard]] QWidget *mainPane() const;

    /// Scrolls both panes to the line, and puts the cursor there.
    void goToLine(int line);
    /// In between, the source may scroll without the preview following.
    void beginReload();
    void endReload();

private:
    void refreshPreview();
    void scrollPreviewToSource();
    void scrollSourceToPreview();

    MarkdownEdit *m_source;
    MarkdownPreview *m_preview;
    QWidget *m_form = nullptr;
    EditorView m_view = EditorView::Split;
    QTimer m_previewTimer;
    bool m_syncSuspended = false;
};

} // namespace muster::ui
