#pragma once

#include "ui/editor/editorpanes.h"
#include "ui/editor/filebuffer.h"
#include "ui/kit/inlinebar.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace muster::ui {

class EditorToolBar;
class FindBar;

/// Edits one text file in place while other programs write to it. Markdown gets a preview, and may get a form.
class FileEditor : public QWidget
{
    Q_OBJECT

public:
    /// `path` is absolute, and need not exist until it is saved.
    FileEditor(const QString &projectRoot, const QString &path, QWidget *parent = nullptr);

    [[nodiscard]] const QString &path() const { return m_buffer.path(); }
    [[nodiscard]] bool isMarkdown() const;
    [[nodiscard]] bool isReadOnly() const { return !m_buffer.readOnlyReason().isEmpty(); }
    [[nodiscard]] bool isModified() const;

    [[nodiscard]] MarkdownEdit &source() const { return m_panes->source(); }
    [[nodiscard]] QTextDocument *document() const { return m_panes->source().document(); }
    /// With "\n" line ends, whatever the file has. A long file's end arrives just after it opens, with textChanged().
    [[nodiscard]] QString text() const { return m_buffer.text(); }
    /// For forms: changes only what differs. Typing in one field makes one undo step.
    void replaceText(const QString &text);

    /// Adds the Form view. Undo and Redo in the form's fields act on the document. Takes ownership.
    void setForm(QWidget *form);
    /// Shown below every view. Takes ownership.
    void setFooter(QWidget *footer);
    [[nodiscard]] EditorView view() const { return m_panes->view(); }
    /// A view that this file does not have gives the nearest that it has.
    void setView(EditorView view);
    /// Steps of a tenth from the usual size.
    [[nodiscard]] int zoomStep() const { return m_zoomStep; }
    void setZoomStep(int step);
    /// Counts from 1. Leaves the form, which has no lines.
    void goToLine(int line);

    /// Returns at once, and isModified() holds until the text is on disk. Says why in a bar where it cannot.
    void save();
    void discardEdits();
    /// Asks whether to save, where there is something to lose. The question stays until the save has ended.
    /// False means stay.
    [[nodiscard]] bool confirmClose();
    /// Leaves the form or the preview, where matches would not show.
    FindBar &showFindBar();

signals:
    /// By typing, a form, undo or another program.
    void textChanged();
    /// isModified() or isReadOnly() may have changed.
    void stateChanged();
    void viewChanged();
    void zoomChanged();
    /// A link to a file or folder of the project was followed. `line` is 0 where the link names no place.
    void openRequested(const QString &path, int line);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followBuffer();
    void showStanding();
    void showSaveFailure(const QString &message);
    void chooseCopy();
    void showOverlap(qsizetype position);
    void followLink(const QString &target, const QString &fragment);
    void zoomByWheel(int angle);

    QString m_root;
    EditorPanes *m_panes;
    FileBuffer m_buffer;
    /// What stands true of the file, and what went wrong just now.
    InlineBar *m_standingBar;
    InlineBar *m_problemBar;
    QVBoxLayout *m_column;
    EditorToolBar *m_toolBar;
    FindBar *m_findBar = nullptr;
    bool m_hasOverlap = false;
    int m_zoomStep = 0;
    int m_wheelAngle = 0;

    struct FormEdit
    {
        QPointer<QWidget> field;
        int undoSteps = 0;
        QDeadlineTimer joinableUntil;
    } m_lastFormEdit;
};

} // namespace muster::ui
