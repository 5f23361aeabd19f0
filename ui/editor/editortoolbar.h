#pragma once

#include "ui/editor/editorpanes.h"

#include <QButtonGroup>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace muster::ui {

class FileEditor;

/// The row above an editor, and every command and shortcut that the editor has.
class EditorToolBar : public QWidget
{
    Q_OBJECT

public:
    EditorToolBar(FileEditor &editor, EditorPanes &panes);

    /// Brings the buttons in line with the editor's view and state.
    void refresh();

private:
    QAction *addCommand(const QString &text, const QList<QKeySequence> &keys, const std::function<void()> &run);
    QToolButton *makeCommandButton(const QString &iconName, QAction *command);
    QWidget *makeViewSwitch();
    QWidget *makeFormatting();
    QToolButton *makeOutlineButton();
    QToolButton *makeMenuButton();
    void fillOutline(QMenu &menu);

    FileEditor &m_editor;
    EditorPanes &m_panes;
    QButtonGroup m_views;
    QList<QAction *> m_formatCommands;
    QList<QAction *> m_writingCommands;
    QWidget *m_formatting = nullptr;
    QPushButton *m_save;
};

} // namespace muster::ui
