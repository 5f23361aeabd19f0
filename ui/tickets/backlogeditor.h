#pragma once

#include "ui/editor/growingedit.h"
#include "ui/project/openproject.h"
#include "ui/tickets/cardviews.h"
#include "ui/tickets/stagecolumn.h"

#include <QLineEdit>

namespace muster::ui {

/// Makes the backlog's column editable: a field that adds an item, editing in place, and moving by drag or by key.
class BacklogEditor : public QObject
{
    Q_OBJECT

public:
    BacklogEditor(OpenProject &project, CardViews &views, StageColumn &column);

    /// False where the column is folded.
    bool startAdding();
    void edit(const QModelIndex &index);
    void finishEditing(bool keepsText);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] tickets::BacklogItem itemAt(int row) const;
    void addActions(const Card &card, QMenu *menu);
    void add();

    void moveBy(int step);
    bool followMouse(const QMouseEvent &event);
    [[nodiscard]] int rowAt(int y) const;

    OpenProject &m_project;
    CardViews &m_views;
    QListView &m_list;
    QLineEdit *m_entry;
    GrowingEdit *m_editor;
    std::optional<tickets::BacklogItem> m_edited;

    QWidget *m_dropLine;
    QPersistentModelIndex m_pressed;
    QPoint m_pressedAt;
};

/// For where the backlog's column is not on screen.
void askForBacklogItem(OpenProject &project, QWidget *parent);

} // namespace muster::ui
