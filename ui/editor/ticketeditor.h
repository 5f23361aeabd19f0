#pragma once

#include "core/tickets/ticket.h"
#include "ui/editor/fileeditor.h"
#include "ui/project/openproject.h"

#include <QStackedWidget>
#include <QTabBar>

namespace muster::ui {

/// A ticket's folder with a tab for each file, or a single text file. It follows the disk by itself.
class TicketEditor : public QWidget
{
    Q_OBJECT

public:
    explicit TicketEditor(OpenProject &project, QWidget *parent = nullptr);

    /// `path` is absolute: a ticket's folder, a file in one, in any checkout, or any other
    /// text file. `line` counts from 1. A folder opens at the spec's form, a file with the cursor in its source.
    /// False where that means leaving unsaved edits and the user chose to stay.
    bool open(const QString &path, int line = 0);
    /// Asks about each file with unsaved edits. False means stay.
    [[nodiscard]] bool confirmClose();

    /// Empty for a single file.
    [[nodiscard]] const QString &slug() const { return m_slug; }
    [[nodiscard]] QString currentPath() const;
    /// Null on the tab of a file that does not exist yet.
    [[nodiscard]] FileEditor *currentEditor() const;
    /// Whether any tab has unsaved edits.
    [[nodiscard]] bool isModified() const;

signals:
    void currentFileChanged();

private:
    struct Tab
    {
        QString name;
        QString path;
        QWidget *page = nullptr; ///< Made when first shown.
        FileEditor *editor = nullptr;
    };

    void reset(const QString &slug);
    [[nodiscard]] QString nameOf(const QString &path) const;
    [[nodiscard]] int indexOf(const QString &path) const;
    int ensureTab(const QString &path);
    void followTicket();
    void followFile(int index, const SharedFile *file);
    void showTab(int index);
    void setPage(int index, QWidget *page);
    QWidget *makeInvitation(const QString &path);
    FileEditor *makeEditor(const QString &path);
    void addSpecViews(FileEditor &editor);
    void labelTabs();

    OpenProject &m_project;

    QString m_slug;
    QList<Tab> m_tabs;
    QTabBar *m_tabBar;
    QStackedWidget *m_pages;

    /// Shared by the tabs. The form is left out, since only the spec has one.
    EditorView m_view;
    int m_zoomStep;
};

} // namespace muster::ui
